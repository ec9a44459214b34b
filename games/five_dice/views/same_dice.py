"""Today's dice and "Play these dice": how each begins, and its result."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.five_dice import secrecy
from games.five_dice.models import Game
from games.five_dice.presenters.ending import on_the_same_dice
from games.five_dice.presenters.game import GamePresenter
from games.five_dice.presenters.same_dice import InvitationPresenter, SideBySide, challengers_of
from games.five_dice.presenters.today import DayResult, todays_dice
from games.five_dice.services import same_dice, telling
from games.players.models import Player
from games.players.visitors import player_for, player_of
from games.web.htmx import wants_partial
from games.web.invitations import Invitation

from . import duel, table
from .finding import asked_seat, game_at
from .preparing import needs_tables

# The last move redirects to the result, which learns from the session that it is new.
JUST_FINISHED = "just_finished"


@require_http_methods(["GET", "HEAD", "POST"])
def todays(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return redirect(same_dice.start_today(player_for(request)))
    today = todays_dice(player_of(request))
    if today.game and today.score is not None:
        return redirect("five_dice:result", today.game.slug)
    return render(request, "five_dice/today.html", {"today": today})


@require_http_methods(["GET", "HEAD", "POST"])
@needs_tables
def invitation(request: HttpRequest, slug: str) -> HttpResponse:
    game, seat, _ = asked_seat(request, slug)
    same_dice.check_may_be_replayed(game)
    if request.method == "POST":
        return redirect(same_dice.start_against(player_for(request), game, seat))
    if game.challenged_id:
        telling.note_as_seen(player_of(request), game)
    offer = InvitationPresenter(game, seat, player_of(request))
    context = {"offer": offer, "invitation": Invitation(request, offer.address)}
    return render(request, "five_dice/these_dice.html", context)


def respond(request: HttpRequest, player: Player, game: Game) -> HttpResponse:
    """A game's own address, for its player. Once it is finished, that leads to its result."""
    was_playing = game.playing
    if request.method == "POST":
        reply = table.move(request, player, game)
    else:
        reply = table.show(request, GamePresenter(game, player, table.last_seen(request)))
    if not game.finished:
        return reply
    if was_playing:
        request.session[JUST_FINISHED] = game.slug
    address = reverse("five_dice:result", args=[game.slug])
    return HttpResponseClientRedirect(address) if wants_partial(request) else redirect(address)


@require_safe
@needs_tables
def result(request: HttpRequest, slug: str) -> HttpResponse:
    game, player = game_at(slug), player_of(request)
    if not game.finished:
        return redirect(game)
    own = game.seats[0].belongs_to(player)
    is_news = telling.note_as_seen(player, game)
    fresh = own and (request.session.pop(JUST_FINISHED, None) == game.slug or is_news)
    if game.is_duel:
        return duel.result(request, game, fresh)
    is_shown_to_others = game.original and not secrecy.hides_rolls(game, player)
    if not game.known_dice or not (own or is_shown_to_others):
        return redirect("five_dice:review", slug)
    if game.kind == Game.Kind.CHALLENGE and not game.original:
        return _sent_challenge(request, game)
    both = SideBySide.of(game, player)
    context: dict[str, object] = {"game": game, "own": own, "both": both}
    if own:
        context |= {"celebration": on_the_same_dice(both), "fresh": fresh}
    # A day's own page has its player's streak. Others see only the two games.
    if game.day and own:
        context |= {"result": DayResult(game), "today": todays_dice(player), "challengers": challengers_of(game)}
        return render(request, "five_dice/day_result.html", context)
    return render(request, "five_dice/same_result.html", context)


def _sent_challenge(request: HttpRequest, game: Game) -> HttpResponse:
    """For its sender."""
    answers = Game.objects.finished().filter(original=game.slug, seat__player=game.challenged_id or 0)
    if answer := answers.order_by("updated").first():
        return redirect("five_dice:result", answer.slug)
    # A block is not given away, so one that it hides still seems to wait.
    return render(request, "five_dice/sent_challenge.html", {"game": game, "waits": game.notices.exists()})

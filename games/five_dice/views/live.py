"""A live game: its invitation, what its seats can do besides moving, and its event stream."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from games.five_dice import names
from games.five_dice.forms.game import ComputerForm, JoinForm, LeavingForm, LetBackInForm, RemovalForm
from games.five_dice.models import Game
from games.five_dice.presenters.game import GamePresenter
from games.five_dice.presenters.live import LivePresenter, SeenState
from games.five_dice.services import gathering, stand_ins, telling
from games.players.limits import MINUTE, Limit, address
from games.players.models import Player
from games.players.presses import once
from games.players.visitors import player_for, player_of
from games.web.errors import Problem, cleaned
from games.web.htmx import wants_partial
from games.web.invitations import Invitation
from games.web.lanes import Stream, handover_of

from . import table

# Visitors with no player share their address's limits, which leave room for a class.
STREAMS = Limit("streams", 120, MINUTE, gettext_lazy("The limit is %(most)d streams a minute."))
STREAMS_FROM_AN_ADDRESS = Limit(
    "streams_from_one_address", 2400, MINUTE, gettext_lazy("The limit is %(most)d streams from one address a minute.")
)
MOST_OPEN, MOST_OPEN_FROM_AN_ADDRESS = 20, 400
HOSTS_BUTTONS = ("start", "computer", "remove", "let_back_in")


def respond(request: HttpRequest, game: Game) -> HttpResponse:
    player, button = player_of(request), request.POST.get("do", "")
    if request.method != "POST":
        return _news(request, game) if "seen" in request.GET and wants_partial(request) else _page(request, game)
    if button == "join":
        return _join(request, game)
    if not player or not game.seats_of(player):
        raise Problem(_("You have no seat in this game. If you joined it, sign in first."), 403)
    if button in ("here", "away"):
        stand_ins.note_presence(player, game, button == "here")
        return HttpResponse(status=204)
    if not wants_partial(request):  # without JavaScript, a press is the only sign that someone is there
        stand_ins.note_presence(player, game, here=True)
    if button in HOSTS_BUTTONS and request.POST.get("name"):  # typed, and not yet saved
        if not (form := JoinForm(request.POST)).is_valid():
            return _page(request, game, form)
        gathering.join(player, game, form.cleaned_data["name"])
    if button == "computer":
        return _add_computer(request, player, game)
    if button in (*HOSTS_BUTTONS, "leave", "rematch"):
        return _go_to(request, _change_seats(request, player, game, button))
    if game.gathering:
        raise Problem(_("The game has not begun."), 409, back=game.get_absolute_url())
    return table.move(request, player, game)


@require_safe
def events(request: HttpRequest, slug: str) -> HttpResponse:
    """Says once how far the game is. The ASGI front then keeps the stream open. Without it, the browser asks again."""
    game, player = get_object_or_404(Game.objects.live(), slug=slug), player_of(request)
    who = f"player-{player.pk}" if player else address(request)
    (STREAMS if player else STREAMS_FROM_AN_ADDRESS).spend(who)
    reply = HttpResponse(f"retry: 1500\ndata: {game.version + game.changes}\n\n", "text/event-stream")
    reply["X-Accel-Buffering"] = "no"
    if handover := handover_of(request):
        most = MOST_OPEN if player else MOST_OPEN_FROM_AN_ADDRESS
        handover.stream = Stream(game.pk, game.version + game.changes, who, most)
    return reply


def _page(request: HttpRequest, game: Game, form: JoinForm | None = None) -> HttpResponse:
    player = player_of(request)
    if game.seats_of(player):
        telling.note_as_seen(player, game)
    if not game.has_begun:
        name = gathering.last_name_of(player) if player else ""
        context = {
            "game": game,
            "live": LivePresenter(game, player),
            "form": form or JoinForm(initial={"name": name}),
            "invitation": Invitation(request, game.get_absolute_url()),
        }
        return render(request, "five_dice/gathering.html", context)
    return table.show(request, GamePresenter(game, player, table.last_seen(request)))


def _news(request: HttpRequest, game: Game) -> HttpResponse:
    """What a page lacks, given what it last saw. Who is connected goes in a header, and redraws nothing."""
    player, seen = player_of(request), SeenState.read(request.GET["seen"])
    presenter = LivePresenter(game, player)
    now = presenter.seen
    reply: HttpResponse
    if seen == now:
        reply = HttpResponse(status=204)
    elif not seen:  # an earlier release drew the page
        reply = HttpResponseClientRefresh()
    elif game.open_rematch and seen.rematch != now.rematch and table.last_seen(request) == game.version:
        # A page that has yet to show the end gets that first, with a link to the rematch.
        scores = ", ".join(f"{name} {total}" for name, total in names.scores(game))
        messages.info(request, _("A rematch! The last game ended: %(scores)s.") % {"scores": scores})
        reply = HttpResponseClientRedirect(game.open_rematch.get_absolute_url())
    elif seen.layout != now.layout:
        has_lost_seat = player and seen.own_seats and not now.own_seats
        if has_lost_seat and not presenter.is_kept_out:  # whose page says so itself
            messages.info(request, _("Your seat has been removed from this game."))
        reply = HttpResponseClientRefresh()
    elif game.gathering:
        reply = render(request, "five_dice/roster.html", {"game": game, "live": presenter})
    else:
        reply = table.show(request, GamePresenter(game, player, table.last_seen(request)))
    if game.has_ended and seen != now and presenter.mine:
        telling.note_as_seen(player, game)
    reply["Seats-Here"] = " ".join(str(seat.number) for seat in game.seats if seat.is_here)
    return reply


def _join(request: HttpRequest, game: Game) -> HttpResponse:
    player, form = player_of(request), JoinForm(request.POST)
    if not game.seats_of(player):
        gathering.check_open(game)
    if not (player and player.has_account) and not form.is_valid():
        return _page(request, game, form)
    gathering.join(player_for(request), game, form.cleaned_data["name"] if form.is_valid() else "")
    return _go_to(request, game.get_absolute_url())


@once
def _add_computer(request: HttpRequest, player: Player, game: Game) -> HttpResponse:
    gathering.add_computer(player, game, cleaned(ComputerForm(request.POST))["level"])
    return _go_to(request, game.get_absolute_url())


def _change_seats(request: HttpRequest, player: Player, game: Game, button: str) -> str:
    """Gives the address to go to next."""
    match button:
        case "start":
            gathering.start(player, game)
        case "remove":
            gathering.remove(player, game, cleaned(RemovalForm(request.POST))["seat"])
        case "let_back_in":
            gathering.let_back_in(player, game, cleaned(LetBackInForm(request.POST))["removal"])
        case "rematch":
            return gathering.rematch(player, game).get_absolute_url()
        case _:
            leaving = cleaned(LeavingForm(request.POST))
            gathering.leave(player, game, leaving["seat"], leaving["unless_last"])
            if game.gathering and game.seats_of(player):
                return game.get_absolute_url()
            messages.info(request, _("You have left the game."))
            return reverse("five_dice:lobby")
    return game.get_absolute_url()


def _go_to(request: HttpRequest, address: str) -> HttpResponse:
    return HttpResponseClientRedirect(address) if wants_partial(request) else redirect(address)

"""The review and record of an ended game, and the proof that any game's dice are fair."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.engines.five_dice import Refused
from games.five_dice import names, secrecy, words
from games.five_dice.forms.training import AnswerForm
from games.five_dice.models import Game
from games.five_dice.presenters.review import ReviewPresenter, Step
from games.players.visitors import player_of
from games.web.errors import Problem
from games.web.htmx import wants_partial

from .finding import asked_seat, game_at
from .preparing import needs_tables


class NotYetPlayed(Problem):
    def __init__(self, game: Game) -> None:
        cause = _("This game is on a day’s dice that are still being played. For now, only those who finished see it.")
        super().__init__(cause, 403, back=reverse("five_dice:invitation", args=[game.slug]))


class NotYetSettled(Problem):
    def __init__(self) -> None:
        cause = _("This game is one side of a duel. Its dice stay secret until that is settled, or expires.")
        super().__init__(cause, 403, back=reverse("five_dice:duel"))


def _check_spoils_nothing(request: HttpRequest, game: Game) -> None:
    if secrecy.hides_rolls(game, player_of(request)):
        raise NotYetSettled if game.is_duel else NotYetPlayed(game)


def _reviewed(request: HttpRequest, slug: str) -> tuple[ReviewPresenter, int | None]:
    game, seat, at = asked_seat(request, slug)
    _check_spoils_nothing(request, game)
    return ReviewPresenter(game, seat), at


def _nth(steps: list[Step], at: int, refusal: str) -> Step:
    if at > len(steps):
        raise Problem(refusal % {"count": len(steps), "at": at}, 404)
    return steps[at - 1]


@require_safe
@needs_tables
def review(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        report, at = _reviewed(request, slug)
    except NotYetPlayed as refusal:
        return redirect(refusal.back)
    seat = report.game.seats[report.seat]
    context = {
        "game": report.game,
        "report": report,
        "is_open_duel": secrecy.is_open_duel(report.game),
        "own": seat.belongs_to(player_of(request)) and not seat.had_stand_in,
    }
    if not at:
        return render(request, "five_dice/review.html", context)
    step = _nth(report.steps, at, _("This seat made %(count)d decisions, so there is no number %(at)d."))
    context |= {"step": step, "next_mistake": report.mistake_after(step)}
    return render(request, "five_dice/step.html" if wants_partial(request) else "five_dice/stepping.html", context)


@require_safe
@needs_tables
def retry(request: HttpRequest, slug: str) -> HttpResponse:
    """Stores nothing: the answer is in the address."""
    report, at = _reviewed(request, slug)
    too_few = _("This seat made %(count)d costly mistakes, so there is no number %(at)d.")
    step = _nth(report.costly, at := at or 1, too_few)
    context = {"game": report.game, "report": report, "step": step, "view": step.view, "at": at}
    if "do" in request.GET:
        try:
            context["comparison"] = step.view.compare(AnswerForm(request.GET).choice_in(step.position))
        except Refused as refused:
            context["refusal"] = words.refusal(refused)
    return render(request, "five_dice/retry.html", context)


@require_safe
def fair(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_at(slug)
    context = {
        "game": game,
        "fingerprint": secrecy.fingerprint(game),
        "secret": secrecy.shown_secret(game),
        "has_record": game.has_ended
        and not (secrecy.is_open_duel(game) or secrecy.hides_rolls(game, player_of(request))),
    }
    return render(request, "five_dice/fair.html", context)


@require_safe
def record(request: HttpRequest, slug: str) -> HttpResponse:
    game = game_at(slug)
    if not game.has_ended:
        raise Http404
    if secrecy.is_open_duel(game):
        raise NotYetSettled
    _check_spoils_nothing(request, game)
    shown = names.in_public(game) if game.shared or game.is_duel else names.at_the_table(game)
    saved_as = {"Content-Disposition": 'attachment; filename="game.json"'}
    return JsonResponse(secrecy.record(game, shown), json_dumps_params={"indent": 1}, headers=saved_as)

"""The review and record of an ended game, and the proof that any game's dice are fair."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.engines.five_dice import Refused
from games.five_dice.forms.training import AnswerForm, ReviewForm
from games.five_dice.models import Game, GameQuerySet
from games.five_dice.presenters.review import ReviewPresenter, Step
from games.players.visitors import player_of
from games.web.errors import Problem, cleaned
from games.web.htmx import wants_partial

from .preparing import needs_tables


class NotYetPlayed(Problem):
    def __init__(self, game: Game) -> None:
        cause = "This game is on a day’s dice that are still being played. For now, only those who finished see it."
        super().__init__(cause, 403, back=reverse("five_dice:invitation", args=[game.slug]))


def _check_spoils_nothing(request: HttpRequest, game: Game) -> None:
    if game.hides_rolls_from(player_of(request)):
        raise NotYetPlayed(game)


def _as_others_see(games: GameQuerySet, slug: str) -> Game:
    game = get_object_or_404(games.select_related("player"), slug=slug)
    game.hide_suspended_names()
    return game


def asked_seat(request: HttpRequest, slug: str) -> tuple[Game, int, int | None]:
    """A finished game, with the seat, from 0, and the decision that the address names."""
    game, asked = _as_others_see(Game.objects.finished(), slug), cleaned(ReviewForm(request.GET))
    seat = (asked["seat"] or 1) - 1
    if seat >= len(game.seating):
        raise Problem("This game has no such seat.", 404)
    return game, seat, asked["at"]


def _reviewed(request: HttpRequest, slug: str) -> tuple[ReviewPresenter, int | None]:
    game, seat, at = asked_seat(request, slug)
    _check_spoils_nothing(request, game)
    return ReviewPresenter(game, seat), at


def _nth(steps: list[Step], at: int, what: str) -> Step:
    if at > len(steps):
        raise Problem(f"This seat made {len(steps)} {what}, so there is no number {at}.", 404)
    return steps[at - 1]


@require_safe
@needs_tables
def review(request: HttpRequest, slug: str) -> HttpResponse:
    try:
        report, at = _reviewed(request, slug)
    except NotYetPlayed as refusal:
        return redirect(refusal.back)
    step = _nth(report.steps, at, "decisions") if at else report.costliest
    context = {
        "game": report.game,
        "report": report,
        "step": step,
        "next_mistake": report.mistake_after(step),
        "own": any(row.number == report.seat for row in report.game.seats_of(player_of(request))),
    }
    return render(request, "five_dice/step.html" if wants_partial(request) else "five_dice/review.html", context)


@require_safe
@needs_tables
def retry(request: HttpRequest, slug: str) -> HttpResponse:
    """Stores nothing: the answer is in the address."""
    report, at = _reviewed(request, slug)
    step = _nth(report.costly, at := at or 1, "costly mistakes")
    context = {"game": report.game, "report": report, "step": step, "view": step.view, "at": at}
    if "do" in request.GET:
        try:
            context["comparison"] = step.view.compare(AnswerForm(request.GET).choice_in(step.position))
        except Refused as refusal:
            context["refusal"] = refusal
    return render(request, "five_dice/retry.html", context)


@require_safe
def fair(request: HttpRequest, slug: str) -> HttpResponse:
    game = get_object_or_404(Game, slug=slug)
    has_record = game.has_ended and not game.hides_rolls_from(player_of(request))
    return render(request, "five_dice/fair.html", {"game": game, "has_record": has_record})


@require_safe
def record(request: HttpRequest, slug: str) -> HttpResponse:
    game = _as_others_see(Game.objects.ended(), slug)
    _check_spoils_nothing(request, game)
    saved_as = {"Content-Disposition": 'attachment; filename="game.json"'}
    return JsonResponse(game.record, json_dumps_params={"indent": 1}, headers=saved_as)

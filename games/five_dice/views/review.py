"""The review and record of an ended game."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.engines.five_dice import Refused
from games.five_dice.forms.training import AnswerForm, ReviewForm
from games.five_dice.models import Game, GameQuerySet
from games.five_dice.presenters.review import ReviewPresenter, Step
from games.players.visitors import player_of
from games.web.errors import Problem, cleaned
from games.web.htmx import wants_partial

from .preparing import needs_tables


def _as_others_see(games: GameQuerySet, slug: str) -> Game:
    """The names that a suspended player typed for a shared game's seats go with their own."""
    game = get_object_or_404(games.select_related("player"), slug=slug)
    if game.shared and game.player and game.player.suspended:
        game.seating = [[f"Player {number}", None] for number in range(1, len(game.seating) + 1)]
    return game


def _reviewed(request: HttpRequest, slug: str) -> tuple[ReviewPresenter, int | None]:
    game, asked = _as_others_see(Game.objects.finished(), slug), cleaned(ReviewForm(request.GET))
    seat = (asked["seat"] or 1) - 1
    if seat >= len(game.seating):
        raise Problem("This game has no such seat.", 404)
    return ReviewPresenter(game, seat), asked["at"]


def _nth(steps: list[Step], at: int, what: str) -> Step:
    if at > len(steps):
        raise Problem(f"This seat made {len(steps)} {what}, so there is no number {at}.", 404)
    return steps[at - 1]


@require_safe
@needs_tables
def review(request: HttpRequest, slug: str) -> HttpResponse:
    report, at = _reviewed(request, slug)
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
def record(request: HttpRequest, slug: str) -> HttpResponse:
    game = _as_others_see(Game.objects.ended(), slug)
    saved_as = {"Content-Disposition": 'attachment; filename="game.json"'}
    return JsonResponse(game.record, json_dumps_params={"indent": 1}, headers=saved_as)

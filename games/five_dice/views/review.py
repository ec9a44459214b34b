"""The review and record of an ended game."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.engines.five_dice.review import review as reviewed
from games.five_dice.forms import ReviewForm
from games.five_dice.models import Game, GameQuerySet
from games.five_dice.presenters.review import ReviewPresenter
from games.five_dice.table_file import TABLE
from games.web.errors import Problem, cleaned


def _as_others_see(games: GameQuerySet, slug: str) -> Game:
    """The names that a suspended player typed for a shared game's seats go with their own."""
    game = get_object_or_404(games.select_related("player"), slug=slug)
    if game.shared and game.player and game.player.suspended:
        game.seating = [[f"Player {number}", None] for number in range(1, len(game.seating) + 1)]
    return game


@require_safe
def review(request: HttpRequest, slug: str) -> HttpResponse:
    game = _as_others_see(Game.objects.finished(), slug)
    seat = (cleaned(ReviewForm(request.GET))["seat"] or 1) - 1
    if seat >= len(game.seating):
        raise Problem("This game has no such seat.", 404)
    table = TABLE.if_ready()
    presenter = table and ReviewPresenter(game, seat, reviewed(table, len(game.seating), game.actions, seat))
    return render(request, "five_dice/review.html", {"game": game, "report": presenter})


@require_safe
def record(request: HttpRequest, slug: str) -> HttpResponse:
    game = _as_others_see(Game.objects.ended(), slug)
    saved_as = {"Content-Disposition": 'attachment; filename="game.json"'}
    return JsonResponse(game.record, json_dumps_params={"indent": 1}, headers=saved_as)

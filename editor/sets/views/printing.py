"""A set as worksheets, and its answer key."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from editor.services.lookalikes import count_as_help, helped_on, is_todays
from games.dice_path.hints import solver_of
from games.dice_path.views.play import HINTS
from games.engines import dice_path
from games.players.visitors import player_for, player_of
from games.web.lanes import Lane, lane

from .finding import boards_of, set_named


@require_safe
def worksheets(request: HttpRequest, slug: str) -> HttpResponse:
    board_set = set_named(slug, player_of(request))
    return render(request, "sets/worksheets.html", {"board_set": board_set, "boards": boards_of(board_set)})


@lane(Lane.SLOW)
@require_http_methods(["GET", "HEAD", "POST"])
def answer_key(request: HttpRequest, slug: str) -> HttpResponse:
    """It is help, so GET says what it costs in hints, and POST pays."""
    board_set, player = set_named(slug), player_of(request)
    boards = boards_of(board_set)
    answered = [board for board in boards if not is_todays(board.puzzle)]
    if request.method == "POST":
        for board in answered:
            count_as_help(player_for(request), board.puzzle, board)
        return redirect("sets:answer_key", slug)
    unpaid = [board for board in answered if not player or helped_on(player, board.puzzle, board)]
    if unpaid:
        return render(request, "sets/answer_price.html", {"board_set": board_set, "unpaid": len(unpaid)})
    routes = {}
    for board in answered:
        HINTS.spend(player_for(request).pk)
        routes[board] = dice_path.play(board.puzzle, solver_of(board.puzzle).best_route())
    answers = [(board, routes.get(board)) for board in boards]
    return render(request, "sets/answer_key.html", {"board_set": board_set, "answers": answers})

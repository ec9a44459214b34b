"""The page where an author sees how others did on their board."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from editor.gallery.figures import Figures
from games.dice_path.models import Board
from games.players.visitors import player_of
from games.web.lanes import Lane, lane


@lane(Lane.SLOW)
@require_safe
def figures(request: HttpRequest, slug: str) -> HttpResponse:
    player = player_of(request)
    own = player.boards.published() if player else Board.objects.none()
    board = get_object_or_404(own, slug=slug)
    return render(request, "editor/figures.html", {"board": board, "figures": Figures(board)})

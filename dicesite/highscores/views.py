"""The pages of the tables."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.dice_path import standings
from games.dice_path.models import Board
from games.players.paging import page_number
from games.players.visitors import player_of

from .pages import Page


@require_safe
def overall(request: HttpRequest) -> HttpResponse:
    return _table(request, "overall", standings.OVERALL, twelve=Board.objects.twelve())


@require_safe
def board(request: HttpRequest, slug: str) -> HttpResponse:
    found = get_object_or_404(Board.objects.public(), slug=slug)
    return _table(request, "board", found.table, board=found, twelve=Board.objects.twelve())


def _table(request: HttpRequest, kind: str, table: str, **context: object) -> HttpResponse:
    page = Page(table, page_number(request), player_of(request))
    return render(request, f"highscores/{kind}.html", {"page": page, **context})

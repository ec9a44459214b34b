"""The pages of the tables."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.dice_path.models import Board, Kind, Progress
from games.dice_path.services.daily import todays_board
from games.players.visitors import player_of
from games.web.paging import page_number

from .presenters import TablePresenter
from .tables import Group, ScoreTable, board_table, named_tables

FIRST = "stars-week"


@require_safe
def named(request: HttpRequest, name: str = FIRST) -> HttpResponse:
    if not (table := named_tables().get(name)):
        raise Http404
    return _show(request, table)


@require_safe
def board(request: HttpRequest, slug: str) -> HttpResponse:
    found = get_object_or_404(Board.objects.public().exclude(kind=Kind.PRACTICE), slug=slug)
    if found.number and not found.retired:
        return redirect("scores:chapter_board", found.number)
    return _show(request, board_table(found), found)


@require_safe
def chapter_board(request: HttpRequest, number: int) -> HttpResponse:
    found = get_object_or_404(Board.objects.twelve(), number=number)
    return _show(request, board_table(found), found)


@require_safe
def daily(request: HttpRequest) -> HttpResponse:
    found = todays_board()
    return _show(request, board_table(found), found)


def _show(request: HttpRequest, table: ScoreTable, board: Board | None = None) -> HttpResponse:
    groups: dict[Group, list[tuple[str, ScoreTable]]] = {}
    for name, each in named_tables().items():
        address = reverse("scores:index") if name == FIRST else reverse("scores:named", args=[name])
        groups.setdefault(each.group, []).append((address, each))
    context = {
        "table": table,
        "board": board,
        "board_address": board and board.address_from(request.GET.get("from", "")),
        "page": TablePresenter(table, page_number(request), player_of(request)),
        "groups": groups.items(),
        "tabs": groups[table.group],
        # Called by the template, and only for the author of a board whose table is empty.
        "others_finished": board and Progress.objects.of_others_on(board).finished().count,
    }
    return render(request, "highscores/table.html", context)

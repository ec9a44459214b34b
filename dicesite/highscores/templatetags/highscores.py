"""The head of a board's table, for the board's own page."""

from typing import Any

from django import template

from dicesite.highscores.presenters import TablePresenter
from dicesite.highscores.tables import board_table
from games.dice_path.models import Board

LEADERS = 5
register = template.Library()


@register.inclusion_tag("highscores/leaders.html", takes_context=True)
def leaders(context: template.Context, board: Board) -> dict[str, Any]:
    table, here = board_table(board), context["request"].path
    page = TablePresenter(table, 1, context["me"] or None, LEADERS)
    return {"board": board, "table": table, "page": page, "within_set": here if here.startswith("/sets/") else ""}

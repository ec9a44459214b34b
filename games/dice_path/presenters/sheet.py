"""A board on paper, to play with a real die."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.dice_path.words.squares import PIECES
from games.engines.dice_path import Board
from games.engines.dice_path.pieces import pieces_of
from games.engines.dice_path.squares import Piece

from .drawing import UNIT, Sprite, sprites, symbol_of

# In millimetres. A square leaves a little room round a 16 mm die, and the board must fit both A4 and Letter.
SQUARE, WIDEST, TALLEST = 19, 194, 194
ARROWS = {"N": "↑", "E": "→", "S": "↓", "W": "←"}
ROLLS_A_LINE, MOST_LINES = 30, 4
# The room that the outer lines take, in the picture's units.
_EDGE = 4


class Drawing(NamedTuple):
    """`width` and `height` are lengths on paper."""

    view_box: str
    width: str
    height: str
    grid: str
    pieces: list[Sprite]


class Rule(NamedTuple):
    symbol: str
    says: str


@lru_cache(maxsize=256)
def drawing_of(board: Board) -> Drawing:
    shown = [square for square, _mark in board.squares() if square not in board.cut_away]
    rows, columns = zip(*shown, strict=True)
    across, down = ((max(line) - min(line) + 1) * UNIT + 2 * _EDGE for line in (columns, rows))
    scale = min(SQUARE / UNIT, WIDEST / across, TALLEST / down)
    return Drawing(
        f"{min(columns) * UNIT - _EDGE} {min(rows) * UNIT - _EDGE} {across} {down}",
        f"{across * scale:.1f}mm",
        f"{down * scale:.1f}mm",
        "".join(f"M{column * UNIT} {row * UNIT}h{UNIT}v{UNIT}h-{UNIT}z" for row, column in shown),
        sprites(board),
    )


def rules_of(board: Board) -> list[Rule]:
    """Only those that it uses."""
    rules = [Rule("flag", _("Tip the die onto the next square, never diagonally, until it reaches the flag."))]
    drawn = {sprite.symbol for sprite in sprites(board)}
    chosen = {Piece.FACE: f"flag-{board.flag_face}", Piece.GATES: "switch"}
    for piece in pieces_of(board):
        if piece != Piece.ROCKS or "rock" in drawn:
            rules.append(Rule(chosen.get(piece, symbol_of(piece)), str(PIECES[piece].rule)))
    gates = [Rule("shut-gate", _("This gate starts shut.")), Rule("open-gate", _("This gate starts open."))]
    return rules + [gate for gate in gates if gate.symbol in drawn]


def lines_for(rolls: int) -> range:
    return range(min(MOST_LINES, 1 + ceil(rolls / ROLLS_A_LINE)))


def in_arrows(route: str) -> list[str]:
    """In fives."""
    arrows = "".join(ARROWS[roll] for roll in route)
    return [arrows[start : start + 5] for start in range(0, len(arrows), 5)]

"""The layouts that are one board turned or mirrored."""

from dataclasses import replace

from .board import Board
from .die import DICE, Die
from .squares import KINDS

_MIRRORED = str.maketrans({mark: kind.mirrored or mark for mark, kind in KINDS.items()})
_TURNED = str.maketrans({mark: kind.turned or mark for mark, kind in KINDS.items()})


def lookalikes(board: Board) -> set[str]:
    """Every turn and mirror image of the grid, whether or not the die's start was carried round with it."""
    found = set()
    for start in (board, *_mirrors(board)):
        for _ in range(4):
            found |= {start.layout, replace(board, rows=start.rows).layout}
            start = _turned(start)
    return found


def _turned(board: Board) -> Board:
    """A quarter turn clockwise."""
    rows = tuple("".join(column).translate(_TURNED) for column in zip(*reversed(board.rows), strict=True))
    return replace(board, rows=rows, die=board.die.spun(1))


def _mirrors(board: Board) -> list[Board]:
    """A real die cannot be mirrored, but one with a pair of opposite faces swapped plays as if it were."""
    mirrored = replace(board, rows=tuple(row[::-1].translate(_MIRRORED) for row in board.rows))
    swaps = [] if board.total else [(1,), (2,), (3,), (1, 2, 3)]
    return [mirrored, *(_swapped(mirrored, pairs) for pairs in swaps)]


def _swapped(board: Board, pairs: tuple[int, ...]) -> Board:
    swap = {face: 7 - face if min(face, 7 - face) in pairs else face for face in range(1, 7)}
    die = Die(swap[board.die.top], swap[board.die.south], swap[7 - board.die.east])
    assert die in DICE
    stamps = {ord(str(face)): str(other) for face, other in swap.items()}
    rows = tuple(row.translate(stamps) for row in board.rows)
    return replace(board, rows=rows, die=die, flag_face=board.flag_face and swap[board.flag_face])

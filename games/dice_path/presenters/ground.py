"""What the pieces stand on: tiles in a frame that follows the board's outline. static/editor/ground.js is its twin."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from games.engines.dice_path import Board, Square
from games.engines.dice_path.squares import ROCK

from .drawing import UNIT

# Boxes stop this far inside their squares, and a round stroke grows them into a tile or the frame.
INSET = 10
# The room that the frame takes round the squares, and what its thickness adds below.
MARGIN, THICKNESS = 14, 8


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def tiles(board: Board, shade: int) -> list[Box]:
    """Tiles are chequered, in shades 0 and 1."""
    return [_box(square, square) for square, mark in board.squares() if mark != ROCK and sum(square) % 2 == shade]


def frame(board: Board) -> list[Box]:
    """Every unbroken run of squares, across and then down. Together they have the board's outline."""
    rows = [[Square(row, column) for column in range(board.width)] for row in range(board.height)]
    return [box for line in [*rows, *zip(*rows, strict=True)] for box in _runs(board, line)]


def bounds(board: Board) -> Box:
    """What a picture must show. A row or column that is wholly cut away takes no room."""
    every = [square for square, _ in board.squares()]
    rows, columns = zip(*(set(every) - board.cut_away or every), strict=True)
    x, y, width, height = _box(Square(min(rows), min(columns)), Square(max(rows), max(columns)))
    grown = INSET + MARGIN
    return Box(x - grown, y - grown, width + 2 * grown, height + 2 * grown + THICKNESS)


def layers(board: Board) -> list[tuple[str, str]]:
    """Each layer's class in board.css, and its path, from the bottom up."""
    outline = _path(frame(board))
    chequers = [("tiles", _path(tiles(board, 0))), ("tiles other", _path(tiles(board, 1)))]
    return [("frame-side", outline), ("frame", outline), ("bed", outline), *chequers]


def _runs(board: Board, line: Iterable[Square]) -> Iterator[Box]:
    for is_cut, squares in groupby(line, board.cut_away.__contains__):
        if not is_cut:
            run = list(squares)
            yield _box(run[0], run[-1])


def _box(first: Square, last: Square) -> Box:
    columns, rows = last.column - first.column + 1, last.row - first.row + 1
    x, y = first.column * UNIT + INSET, first.row * UNIT + INSET
    return Box(x, y, columns * UNIT - 2 * INSET, rows * UNIT - 2 * INSET)


def _path(boxes: list[Box]) -> str:
    return "".join(f"M{x} {y}h{width}v{height}h-{width}z" for x, y, width, height in boxes)

"""Which pieces a board uses, and which of them matter."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

from .board import FLOOR, GEM, ROCK, STAMPS, Board, Square
from .solver import Solver


class Piece(StrEnum):
    ROCKS = "rocks"
    FACE = "face"
    STAMPS = "stamps"
    GEMS = "gems"
    TOTAL = "total"


MARKS = {Piece.ROCKS: ROCK, Piece.STAMPS: STAMPS, Piece.GEMS: GEM}


def without(board: Board, part: Piece | Square) -> Board:
    """The board with one square cleared, or with every piece of one kind taken away."""
    if isinstance(part, Square):
        return board.painted(FLOOR, part)
    if part in MARKS:
        return board.painted(FLOOR, *board.find(MARKS[part]))
    return replace(board, flag_face=None) if part == Piece.FACE else replace(board, total=None)


def pieces_of(board: Board) -> list[Piece]:
    return [piece for piece in Piece if without(board, piece) != board]


def needless_pieces(board: Board, par: int) -> list[Piece]:
    """The kinds that can be dropped altogether without changing par. Rocks may be there for shape alone."""
    kinds = (piece for piece in pieces_of(board) if piece != Piece.ROCKS)
    return [piece for piece in kinds if Solver(without(board, piece)).par == par]


def judge_each(board: Board) -> Iterator[tuple[Piece | Square, bool]]:
    """Each part, and whether it is idle: without it, par and the number of best routes are the same.

    The rocks of the outline are no parts. Each takes a solve, so they come one at a time and the caller may stop.
    """
    whole = Solver(board)
    routes = whole.count_best_routes()
    conditions = [piece for piece in pieces_of(board) if piece not in MARKS]
    rocks = [rock for rock in board.find(ROCK) if rock not in board.cut_away]
    parts: list[Piece | Square] = [*conditions, *board.find(STAMPS + GEM), *rocks]
    for part in parts:
        rest = Solver(without(board, part))
        yield part, rest.par == whole.par and rest.count_best_routes() == routes

"""Which pieces a board uses, and which of them matter."""

from collections.abc import Iterator
from dataclasses import replace

from .board import Board, Square
from .solver import Solver
from .squares import FLOOR, KINDS, ROCK, Piece, marks_of, marks_where


def without(board: Board, part: Piece | Square) -> Board:
    """The board with one square cleared, or with every piece of one kind taken away."""
    if isinstance(part, Square):
        return board.painted(FLOOR, part)
    if marks := marks_of(part):
        return board.painted(FLOOR, *board.find(marks))
    return replace(board, flag_face=None) if part == Piece.FACE else replace(board, total=None)


def pieces_of(board: Board) -> list[Piece]:
    present = {KINDS[mark].piece for mark in set("".join(board.rows))}
    conditions = {Piece.FACE: board.flag_face, Piece.TOTAL: board.total}
    return [piece for piece in Piece if piece in present or conditions.get(piece)]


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
    conditions = [piece for piece in pieces_of(board) if not marks_of(piece)]
    rocks = [rock for rock in board.find(ROCK) if rock not in board.cut_away]
    others = board.find(marks_where(lambda kind: kind.piece not in (None, Piece.ROCKS)))
    parts: list[Piece | Square] = [*conditions, *others, *rocks]
    for part in parts:
        rest = Solver(without(board, part))
        yield part, rest.par == whole.par and rest.count_best_routes() == routes

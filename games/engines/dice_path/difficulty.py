"""An estimate of how hard a board is to finish in par. docs/designing.md explains the measure."""

import math
from bisect import bisect_right
from collections.abc import Collection
from enum import IntEnum

from .pieces import Piece, needless_pieces, pieces_of
from .solver import Solver

# What each kind of piece adds, for having to keep its rule in mind.
BURDEN = {Piece.ROCKS: 0, Piece.FACE: 2, Piece.STAMPS: 3, Piece.GEMS: 4, Piece.TOTAL: 9}
_LOWEST_SCORES = (0, 14, 21, 29, 40)
HIGHEST_SCORE = 9999


class Difficulty(IntEnum):
    EASY = 0
    MEDIUM = 1
    TRICKY = 2
    HARD = 3
    FIENDISH = 4

    @classmethod
    def of(cls, score: int) -> "Difficulty":
        return cls(bisect_right(_LOWEST_SCORES, score) - 1)

    @property
    def scores(self) -> range:
        return range(*(*_LOWEST_SCORES, HIGHEST_SCORE + 1)[self : self + 2])


def difficulty_score(solver: Solver, needless: Collection[Piece] | None = None) -> int:
    """The bits of choice along a best route, plus the burden of each kind of piece that par depends on.

    A caller that already knows the `needless` kinds can save the solves that find them.
    """
    if needless is None:
        needless = needless_pieces(solver.board, solver.par) if solver.par else ()
    bits = sum(math.log2(max(1, legal / best)) for legal, best in solver.choices_along_best_route())
    return round(bits) + sum(BURDEN[piece] for piece in pieces_of(solver.board) if piece not in needless)

"""An estimate of how much must be discovered to finish a board in par. docs/designing.md explains the measure."""

import math
from bisect import bisect_right
from collections.abc import Collection
from enum import IntEnum
from functools import lru_cache

from .board import Board, Square
from .die import ROLLS
from .pieces import needless_pieces, pieces_of
from .play import Position, Step, step
from .solver import Solver
from .squares import BURDEN, FLOOR, ROCK, Piece
from .stances import LOST

_LOWEST_SCORES = (0, 14, 21, 29, 40)
HIGHEST_SCORE = 9999
# In bits: what it adds that no obvious roll is a best one, and that one of them loses the board.
_DETOUR, _TRAP = 1.5, 1.0
_POINTS_A_BIT = 2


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
    """What must be discovered along a best route, plus the burden of each piece that par depends on.

    A caller that already knows the `needless` pieces can save the solves that find them.
    """
    if needless is None:
        needless = needless_pieces(solver.board, solver.par) if solver.par else ()
    burden = sum(BURDEN[piece] for piece in pieces_of(solver.board) if piece not in needless)
    return min(round(_POINTS_A_BIT * _discoveries(solver)) + burden, HIGHEST_SCORE)


def obvious_rolls(board: Board, position: Position) -> dict[str, Step]:
    """The legal rolls that stop nearest to a gem, or with none left to the flag, walking round the rocks."""
    return _nearest(board, position, _legal(board, position))


def _discoveries(solver: Solver) -> float:
    """Follows the best route that is most often obvious."""
    board, bits = solver.board, 0.0
    position = Position(board.start, board.die)
    for _ in range(solver.par or 0):
        legal, left = _legal(board, position), solver.rolls_left_after(position)
        best = [roll for roll in legal if left[roll] == min(left.values())]
        obvious = _nearest(board, position, legal)
        if both := [roll for roll in best if roll in obvious]:
            bits += math.log2(len(obvious) / len(both))
        else:
            bits += _DETOUR + math.log2((len(legal) - len(obvious)) / len(best))
        if any(left[roll] == LOST for roll in obvious):
            bits += _TRAP
        position = legal[(both or best)[0]].position
    return bits


def _legal(board: Board, position: Position) -> dict[str, Step]:
    return {roll: taken for roll in ROLLS if not (taken := step(board, position, roll)).refusal}


def _nearest(board: Board, position: Position, legal: dict[str, Step]) -> dict[str, Step]:
    outline = tuple("".join(ROCK if mark == ROCK else FLOOR for mark in row) for row in board.rows)
    goals = [gem for gem in board.gems if gem not in position.gems] or [board.flag]
    walks = [_walks_to(goal, outline) for goal in goals]
    distance = {roll: min(walk[taken.position.square] for walk in walks) for roll, taken in legal.items()}
    return {roll: taken for roll, taken in legal.items() if distance[roll] == min(distance.values())}


@lru_cache(maxsize=128)
def _walks_to(goal: Square, outline: tuple[str, ...]) -> dict[Square, int]:
    floor, distance, reached = Board(outline), {goal: 0}, [goal]
    for square in reached:
        for beside in map(square.beside, ROLLS):
            if beside not in distance and floor.mark(beside) == FLOOR:
                distance[beside] = distance[square] + 1
                reached.append(beside)
    return distance

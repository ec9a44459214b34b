"""Par, best routes, the two-star line and hints, all read from a board's rolls-left table."""

import hashlib
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .board import ROCK, Board
from .die import ROLLS
from .gem_tour import LOST, GemTour
from .play import Attempt, Position
from .stances import Ints, Stances
from .total_sweep import TotalSweep

RUNS = 41
STRAY_CHANCE = 1 / 4
MOST_ROUTES_SHOWN = 100
# Up to eight counts of routes add up at once. Past this, they move to Python's unbounded integers.
SAFE_COUNT = 1 << 59


@dataclass(frozen=True)
class Solution:
    """`par`, `two_star` and `route` are None where no route wins."""

    par: int | None = None
    two_star: int | None = None
    route: str | None = None
    exact_best_routes: int = 0

    @property
    def best_routes(self) -> int:
        """How many best routes there are, counting no further than 100."""
        return min(self.exact_best_routes, MOST_ROUTES_SHOWN)


class Hint(NamedTuple):
    """The next best roll, or else how many rolls to undo. Neither once won, or on a board with no route."""

    roll: str | None = None
    undo: int | None = None


class Verdict(NamedTuple):
    """How many rolls one roll of a finished route lost, and a best roll in its place."""

    cost: int
    best: str


def solve(board: Board) -> Solution:
    return Solver(board).solution()


class Solver:
    """Positions travel as arrays whose first axis is (stance, gems as bits, total)."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._stances = Stances(board)
        self._table = (TotalSweep if board.total else GemTour)(board, self._stances)
        self._start = np.array([[self._stances.start], [0], [0]])
        left = int(self._table.rolls_left(*self._start)[0])
        self.par = left if left < LOST else None

    @property
    def nbytes(self) -> int:
        return self._table.nbytes + 3 * self._stances.after.nbytes

    def solution(self) -> Solution:
        if self.par is None:
            return Solution()
        return Solution(self.par, self._two_star(self.par), self.best_route(), self.count_best_routes())

    def hint(self, attempt: Attempt) -> Hint:
        if self.par is None or attempt.won:
            return Hint()
        positions = np.array([self._numbered(position) for position in attempt.positions]).T
        if lost := int((self._table.rolls_left(*positions) == LOST).sum()):
            return Hint(undo=lost)
        return Hint(roll=ROLLS[self._onward(positions[:, -1:])[1].argmin()])

    def review(self, finish: Attempt) -> list[Verdict]:
        """A verdict on each roll. The costs add up to the rolls over par."""
        positions = np.array([self._numbered(position) for position in finish.positions]).T
        costs = 1 + np.diff(self._table.rolls_left(*positions).astype(int))
        best = self._onward(positions[:, :-1])[1].argmin(axis=0)
        return [Verdict(int(cost), ROLLS[way]) for cost, way in zip(costs, best, strict=True)]

    def best_route(self) -> str:
        return "".join(ROLLS[left.argmin()] for left in self._along_best_route())

    def choices_along_best_route(self) -> list[tuple[int, int]]:
        """At each step, how many rolls the rocks and edges leave open, and how many of them are best."""
        square, choices = self.board.start, []
        for left in self._along_best_route():
            ways = sum(self.board.mark(square.beside(roll)) not in (None, ROCK) for roll in ROLLS)
            choices.append((ways, int((left == left.min()).sum())))
            square = square.beside(ROLLS[left.argmin()])
        return choices

    def winning_totals(self) -> list[int]:
        """Every target up to this board's own that has a route: starting part-way up is a smaller target."""
        target = self.board.total or 0
        head_starts = np.arange(target)
        left = self._table.rolls_left(self._start[0], self._start[1], head_starts)
        return sorted((target - head_starts[left < LOST]).tolist())

    def count_best_routes(self) -> int:
        """Carries the number of ways to reach each position forward, along best rolls only."""
        if self.par is None:
            return 0
        positions, ways = self._start, np.ones(1, np.int64)
        for rolls_left in reversed(range(self.par)):
            after, left = self._onward(positions)
            rolls, sources = np.nonzero(left == rolls_left)
            reached = after[:, rolls, sources]
            keys = (reached[2] << 24) | (reached[1] << 12) | reached[0]
            order = keys.argsort()
            firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
            if ways.max() >= SAFE_COUNT:
                ways = ways.astype(object)
            positions, ways = reached[:, order[firsts]], np.add.reduceat(ways[sources[order]], firsts)
        return sum(map(int, ways))

    def _along_best_route(self) -> Iterator[Ints]:
        """At each step, the rolls left after each of the four rolls."""
        position = self._start
        for _ in range(self.par or 0):
            after, left = self._onward(position)
            yield left
            position = after[:, left.argmin()]

    def _two_star(self, par: int) -> int:
        """Runs all runners in step, and stops when the middle one finishes."""
        seed = hashlib.sha256(self.board.layout.encode()).digest()
        chance = random.Random(int.from_bytes(seed))
        runners, rolls = self._start.repeat(RUNS, axis=1), 0
        while runners.shape[1] > RUNS // 2:
            after, left = self._onward(runners)
            ways = [_runners_roll(choices, chance) for choices in left.T.tolist()]
            each = np.arange(len(ways))
            runners, rolls = after[:, ways, each][:, left[ways, each] > 0], rolls + 1
        return max(rolls, par + 2)

    def _onward(self, positions: Ints) -> tuple[Ints, Ints]:
        """The position after each of the four rolls, and the rolls left from there."""
        stance, gems, total = positions
        after = self._stances.after[:, stance]
        added = self._stances.top[after] if self.board.total else np.zeros_like(after)
        onward = np.array([after, gems | self._stances.gem_bit[after], total + added])
        return onward, self._table.rolls_left(*onward)

    def _numbered(self, position: Position) -> tuple[int, int, int]:
        gems = sum(1 << number for number, gem in enumerate(self.board.gems) if gem in position.gems)
        return self._stances.number(position.square, position.die), gems, position.total


def _runners_roll(rolls_left: list[int], chance: random.Random) -> int:
    least = min(rolls_left)
    best = [way for way, left in enumerate(rolls_left) if left == least]
    strays = [way for way, left in enumerate(rolls_left) if least < left < LOST]
    ways = strays if chance.random() < STRAY_CHANCE and strays else best
    return ways[int(chance.random() * len(ways))]

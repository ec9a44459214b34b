"""Par, best routes, the two-star line and hints, all read from a board's rolls-left table."""

import hashlib
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .backward_search import BackwardSearch
from .board import Board, Square
from .die import ROLLS
from .play import Attempt, Position
from .stances import LOST, Ints, Stances
from .total_sweep import TotalSweep

RUNS = 41
STRAY_CHANCE = 1 / 4
MOST_ROUTES_SHOWN = 100
MOST_SEARCHED_FOR_TRAPS = 300_000
# Fewer than 256 counts of routes add up at once. Past this, they move to Python's unbounded integers.
SAFE_COUNT = 1 << 55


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


class Traps(NamedTuple):
    """For each square on which a roll can lose the board, a shortest route that does. A long search is cut short."""

    routes: dict[Square, str]
    is_complete: bool


def solve(board: Board) -> Solution:
    return Solver(board).solution()


class Solver:
    """Positions travel as arrays whose first axis is (stance, bits, total)."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._stances = Stances(board)
        self._table = TotalSweep(self._stances, board.total) if board.total else BackwardSearch(self._stances)
        self._start = np.array([[self._stances.start], [0], [0]])
        left = int(self._table.rolls_left(*self._start)[0])
        self.par = left if left < LOST else None

    @property
    def nbytes(self) -> int:
        return self._table.nbytes + 4 * self._stances.after.nbytes

    def solution(self) -> Solution:
        if self.par is None:
            return Solution()
        return Solution(self.par, self._two_star(self.par), self.best_route(), self.count_best_routes())

    def hint(self, attempt: Attempt) -> Hint:
        if self.par is None or attempt.won:
            return Hint()
        positions = np.array([self._stances.number(position) for position in attempt.positions]).T
        if lost := int((self._table.rolls_left(*positions) == LOST).sum()):
            return Hint(undo=lost)
        return Hint(roll=ROLLS[self._onward(positions[:, -1:])[1].argmin()])

    def review(self, finish: Attempt) -> list[Verdict]:
        """A verdict on each roll. The costs add up to the rolls over par."""
        positions = np.array([self._stances.number(position) for position in finish.positions]).T
        costs = 1 + np.diff(self._table.rolls_left(*positions).astype(int))
        best = self._onward(positions[:, :-1])[1].argmin(axis=0)
        return [Verdict(int(cost), ROLLS[way]) for cost, way in zip(costs, best, strict=True)]

    def rolls_left_after(self, position: Position) -> dict[str, int]:
        """For each roll. LOST if it is refused, or loses the board."""
        _, left = self._onward(np.array(self._stances.number(position))[:, None])
        return dict(zip(ROLLS, left[:, 0].tolist(), strict=True))

    def best_route(self) -> str:
        return next(self.best_routes(), "")

    def best_routes(self) -> Iterator[str]:
        unfinished = [("", self._start)] if self.par else []
        while unfinished:
            route, position = unfinished.pop()
            if len(route) == self.par:
                yield route
            else:
                after, left = self._onward(position)
                best = np.flatnonzero(left == left.min())
                unfinished += [(route + ROLLS[way], after[:, way]) for way in reversed(best)]

    def traps(self) -> Traps:
        """Searches forward through the positions that can still be won."""
        found: dict[Square, str] = {}
        positions, seen = self._start, set(_keys(self._start).tolist())
        # For each roll made so far: the roll that led to each position, and the position that it came from.
        history: list[tuple[Ints, Ints]] = []
        while positions.size and len(seen) < MOST_SEARCHED_FOR_TRAPS:
            after, left = self._onward(positions)
            is_legal = (after[0] != self._stances.wall) & (after[2] <= (self.board.total or 0))
            ways, sources = np.nonzero(is_legal & (left == LOST))
            lost_on = after[0, ways, sources]
            for first in np.unique(self._stances.cell[lost_on], return_index=True)[1]:
                if (square := self._stances.square(lost_on[first])) not in found:
                    found[square] = _route_to(sources[first], history) + ROLLS[ways[first]]
            ways, sources = np.nonzero((left > 0) & (left < LOST))
            keys, firsts = np.unique(_keys(after[:, ways, sources]), return_index=True)
            new = firsts[[key not in seen for key in keys.tolist()]]
            seen.update(keys.tolist())
            history.append((ways[new], sources[new]))
            positions = after[:, ways[new], sources[new]]
        return Traps(found, is_complete=not positions.size)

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
            keys = _keys(reached)
            order = keys.argsort()
            firsts = np.flatnonzero(np.diff(keys[order], prepend=-1))
            if ways.max() >= SAFE_COUNT:
                ways = ways.astype(object)
            positions, ways = reached[:, order[firsts]], np.add.reduceat(ways[sources[order]], firsts)
        return sum(map(int, ways))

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
        stance, bits, total = positions
        after, bits = self._stances.onward(stance, bits)
        added = self._stances.top[after] if self.board.total else np.zeros_like(after)
        onward = np.array([after, bits, total + added])
        return onward, self._table.rolls_left(*onward)


def _keys(positions: Ints) -> Ints:
    keys: Ints = (positions[2] << 24) | (positions[1] << 12) | positions[0]
    return keys


def _route_to(index: int, history: list[tuple[Ints, Ints]]) -> str:
    route = ""
    for ways, sources in reversed(history):
        route, index = ROLLS[ways[index]] + route, sources[index]
    return route


def _runners_roll(rolls_left: list[int], chance: random.Random) -> int:
    least = min(rolls_left)
    best = [way for way, left in enumerate(rolls_left) if left == least]
    strays = [way for way, left in enumerate(rolls_left) if least < left < LOST]
    ways = strays if chance.random() < STRAY_CHANCE and strays else best
    return ways[int(chance.random() * len(ways))]

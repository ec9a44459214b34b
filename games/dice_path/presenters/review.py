"""A finished route, step by step, with what each roll cost."""

import hashlib
from collections import Counter
from typing import Any, NamedTuple

from games.dice_path.hints import solver_of
from games.dice_path.services.progress import best_route_keys
from games.dice_path.words import review as words
from games.engines import dice_path

from .drawing import UNIT
from .play import board_for_script

MOST_LISTED = 20


class Step(NamedTuple):
    """The position after `at` rolls, and the roll that was made from it."""

    at: int
    position: dice_path.Position
    says: str
    next_square: dice_path.Square
    best_square: dice_path.Square
    roll: str = ""
    cost: int = 0


class ReviewPresenter:
    """A route may have thousands of rolls, so only the steps on the page are put into words."""

    def __init__(self, finish: dice_path.Attempt, is_solvers: bool, at: int | None) -> None:
        self.finish, self.is_solvers = finish, is_solvers
        self._verdicts = solver_of(finish.board).review(finish)
        self._costly_at = [number for number, verdict in enumerate(self._verdicts) if verdict.cost]
        self.lost = sum(verdict.cost for verdict in self._verdicts)
        self.costly = [self._step(number) for number in self._costly_at[:MOST_LISTED]]
        self.unlisted = len(self._costly_at) - len(self.costly)
        first = self._costly_at[0] if self._costly_at else 0
        self.shown = self._step(first if at is None else min(at, finish.rolls))

    @property
    def hint_keys(self) -> list[str]:
        """One for each roll that this gives away. A later route that begins the same way does not pay again."""
        if self.is_solvers:
            return best_route_keys(self.finish.rolls)
        keys, beginning = [], hashlib.sha256()
        for roll, verdict in zip(self.finish.route, self._verdicts, strict=True):
            beginning.update(roll.encode())
            if verdict.cost:
                keys.append(f"review {beginning.hexdigest()[:12]}")
        return keys

    @property
    def badges(self) -> list[tuple[int, int, int]]:
        """The middle of each edge that a costly roll crossed first, with all that was lost there."""
        lost: Counter[tuple[int, int]] = Counter()
        positions = self.finish.positions
        for at in self._costly_at:
            (row, column), (next_row, next_column) = positions[at].square, self.finish.paths[at][0]
            middle = (column + next_column + 1) * UNIT // 2, (row + next_row + 1) * UNIT // 2
            lost[middle] += self._verdicts[at].cost
        return [(x, y, cost) for (x, y), cost in lost.items()]

    @property
    def earlier(self) -> int:
        return max(0, self.shown.at - 1)

    @property
    def route_to_retry(self) -> str:
        """From the finish itself, trying again means from the start."""
        return self.finish.route[: self.shown.at % self.finish.rolls]

    @property
    def so_far(self) -> dice_path.Attempt:
        return self.finish.until(self.shown.at)

    @property
    def for_script(self) -> dict[str, Any]:
        return {
            "board": board_for_script(self.finish.board),
            "route": self.finish.route,
            "costs": [verdict.cost for verdict in self._verdicts],
            "bestRolls": "".join(verdict.best for verdict in self._verdicts),
            "ending": self._step(self.finish.rolls).says,
            "words": words.for_script(),
        }

    def _step(self, at: int) -> Step:
        position = self.finish.positions[at]
        if at == self.finish.rolls:
            return Step(at, position, words.ending(at, self.lost), position.square, position.square)
        roll, verdict = self.finish.route[at], self._verdicts[at]
        made, best = self.finish.positions[at + 1], dice_path.step(self.finish.board, position, verdict.best).position
        return Step(at, position, words.verdict(at + 1, roll, verdict), made.square, best.square, roll, verdict.cost)

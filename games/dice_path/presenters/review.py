"""A finished route, step by step, with what each roll cost."""

import hashlib
from collections import Counter
from typing import Any, NamedTuple

from games.dice_path.hints import solver_of
from games.dice_path.services.progress import best_route_keys
from games.engines import dice_path
from games.engines.dice_path import words

from .drawing import UNIT
from .play import board_for_script


class Step(NamedTuple):
    """The position after `at` rolls, and the roll that was made from it."""

    at: int
    position: dice_path.Position
    says: str
    roll: str = ""
    cost: int = 0
    best: str = ""

    @property
    def next_square(self) -> dice_path.Square:
        return self.position.square.beside(self.roll) if self.roll else self.position.square

    @property
    def best_square(self) -> dice_path.Square:
        return self.position.square.beside(self.best) if self.best else self.position.square


class ReviewPresenter:
    def __init__(self, finish: dice_path.Attempt, is_solvers: bool, at: int | None) -> None:
        self.finish, self.is_solvers = finish, is_solvers
        verdicts = solver_of(finish.board).review(finish)
        self.steps = [self._step(number, *verdict) for number, verdict in enumerate(verdicts)]
        self.costly = [step for step in self.steps if step.cost]
        self.lost = sum(step.cost for step in self.costly)
        ending = f"{words.rolls(self.lost)} over par" if self.lost else "which is par"
        self.steps.append(Step(finish.rolls, finish.position, f"Finished in {words.rolls(finish.rolls)}, {ending}."))
        first = self.costly[0] if self.costly else self.steps[0]
        self.shown = first if at is None else self.steps[min(at, finish.rolls)]

    @property
    def hint_keys(self) -> list[str]:
        """One for each roll that this gives away. A later route that begins the same way does not pay again."""
        if self.is_solvers:
            return best_route_keys(self.finish.rolls)
        beginnings = (self.finish.route[: step.at + 1] for step in self.costly)
        return [f"review {hashlib.sha256(each.encode()).hexdigest()[:12]}" for each in beginnings]

    @property
    def badges(self) -> list[tuple[int, int, int]]:
        """The middle of each edge that a costly roll crossed, with all that was lost there."""
        lost: Counter[tuple[int, int]] = Counter()
        for step in self.costly:
            (row, column), (next_row, next_column) = step.position.square, step.next_square
            lost[(column + next_column + 1) * UNIT // 2, (row + next_row + 1) * UNIT // 2] += step.cost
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
        return dice_path.play(self.finish.board, self.finish.route[: self.shown.at])

    @property
    def for_script(self) -> dict[str, Any]:
        return {
            "board": board_for_script(self.finish.board),
            "route": self.finish.route,
            "steps": [{"says": step.says, "cost": step.cost, "best": step.best} for step in self.steps],
        }

    def _step(self, at: int, cost: int, best: str) -> Step:
        roll = self.finish.route[at]
        verdict = f"lost {words.rolls(cost)}. {words.WAYS[best].capitalize()} was best" if cost else "is a best roll"
        return Step(at, self.finish.positions[at], f"Roll {at + 1}, {words.WAYS[roll]}, {verdict}.", roll, cost, best)

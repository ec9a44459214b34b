"""A route, finished or not, step by step, with what each roll cost."""

import hashlib
from collections import Counter
from typing import Any, NamedTuple

from games.dice_path.hints import solver_of
from games.dice_path.models.progress import best_route_keys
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
    loses_the_board: bool = False

    @property
    def is_costly(self) -> bool:
        return bool(self.cost) or self.loses_the_board


class ReviewPresenter:
    """A route may have thousands of rolls, so only the steps on the page are put into words."""

    def __init__(self, finish: dice_path.Attempt, is_solvers: bool, at: int | None) -> None:
        self.finish, self.is_solvers = finish, is_solvers
        solver = solver_of(finish.board)
        # Rolls are judged only for as long as the board can still be won.
        winnable = finish.until(finish.rolls - (solver.hint(finish).undo or 0))
        self._verdicts = solver.review(winnable)
        self._costly_at = [number for number, verdict in enumerate(self._verdicts) if verdict.cost]
        self._last_chance = solver.hint(winnable).roll if winnable.rolls < finish.rolls else None
        if self._last_chance:
            self._costly_at.append(winnable.rolls)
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
    def before_paying(self) -> dice_path.Attempt:
        """What may be drawn for nothing: the player's own route, or none of the solver's."""
        return self.finish.until(0) if self.is_solvers else self.finish

    @property
    def badges(self) -> list[tuple[int, int, str]]:
        """The middle of each edge that a costly roll crossed first, with all that was lost there."""
        lost: Counter[tuple[int, int]] = Counter()
        for at, verdict in enumerate(self._verdicts):
            if verdict.cost:
                lost[self._first_edge(at)] += verdict.cost
        marks = {middle: f"+{cost}" for middle, cost in lost.items()}
        if self._last_chance:
            marks[self._first_edge(len(self._verdicts))] = "!"
        return [(x, y, mark) for (x, y), mark in marks.items()]

    @property
    def earlier(self) -> int:
        return max(0, self.shown.at - 1)

    @property
    def route_to_retry(self) -> str:
        """From the finish itself, trying again means from the start."""
        return "" if self.so_far.won else self.so_far.route

    @property
    def so_far(self) -> dice_path.Attempt:
        return self.finish.until(self.shown.at)

    @property
    def for_script(self) -> dict[str, Any]:
        return {
            "board": board_for_script(self.finish.board),
            "route": self.finish.route,
            "costs": [verdict.cost for verdict in self._verdicts],
            "bestRolls": "".join(verdict.best for verdict in self._verdicts) + (self._last_chance or ""),
            "losing": self._step(len(self._verdicts)).says if self._last_chance else "",
            "afterLosing": words.after_losing(),
            "won": self.finish.won,
            "ending": self._step(self.finish.rolls).says,
            "words": words.for_script(),
        }

    def _first_edge(self, at: int) -> tuple[int, int]:
        (row, column), (next_row, next_column) = self.finish.positions[at].square, self.finish.paths[at][0]
        return (column + next_column + 1) * UNIT // 2, (row + next_row + 1) * UNIT // 2

    def _step(self, at: int) -> Step:
        position = self.finish.positions[at]
        if at == self.finish.rolls:
            says = words.ending(at, self.lost) if self.finish.won else words.stopped(at)
            return Step(at, position, says, position.square, position.square)
        roll, made = self.finish.route[at], self.finish.positions[at + 1].square
        if at < len(self._verdicts):
            verdict = self._verdicts[at]
            says, best = words.verdict(at + 1, roll, verdict), self._square_after(position, verdict.best)
            return Step(at, position, says, made, best, roll, verdict.cost)
        if at == len(self._verdicts) and self._last_chance:
            says, best = words.losing(at + 1, roll, self._last_chance), self._square_after(position, self._last_chance)
            return Step(at, position, says, made, best, roll, loses_the_board=True)
        return Step(at, position, words.after_losing(), made, made, roll)

    def _square_after(self, position: dice_path.Position, roll: str) -> dice_path.Square:
        return dice_path.step(self.finish.board, position, roll).position.square

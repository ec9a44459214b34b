"""Ranks the choices in a position: by the chance to win where that is known, and then by the expected total."""

from typing import NamedTuple

from . import endgame
from .advice import Choice, advise, ranked
from .position import Position
from .table import Table

# Chances that are equal differ in their last digits, by the order in which they were added up.
CHANCE_DIGITS = 9


class Option(NamedTuple):
    choice: Choice
    expected: float
    win: float | None = None


def options(table: Table, position: Position) -> list[Option]:
    """Every legal choice, best first."""
    card, dice, rolls_left, rival = position
    by_points = [Option(*advice) for advice in advise(table, card, dice, rolls_left)]
    if not rival:
        return by_points
    wins = dict(ranked(endgame.chances_after_filling(card, rival), card, dice, rolls_left))
    with_wins = [option._replace(win=_tidy_chance(wins[option.choice])) for option in by_points]
    return sorted(with_wins, key=lambda option: -(option.win or 0))


def _tidy_chance(chance: float) -> float:
    """A lost game's chance can add up to a hair below zero, which would round to minus zero."""
    return round(chance, CHANCE_DIGITS) if chance > 0 else 0.0


class Verdict(NamedTuple):
    """A choice beside the best one. `cost` is the points given up against the highest average."""

    chosen: Option
    best: Option
    cost: float
    played_to_win: bool

    @property
    def chance_lost(self) -> float:
        return (self.best.win or 0) - (self.chosen.win or 0)

    @property
    def is_mistake(self) -> bool:
        """What would show as 0.00 points or 0.0% is not called one."""
        return self.chance_lost >= 0.0005 or (self.cost >= 0.005 and not self.played_to_win)

    @property
    def is_costly(self) -> bool:
        return self.is_mistake and (self.cost >= 1 or self.chance_lost >= 0.01)


def judge(ranking: list[Option], choice: Choice) -> Verdict:
    """A choice plays to win if it has the best chance, and the highest average would have had less."""
    chosen = next(option for option in ranking if option.choice == choice)
    best, highest = ranking[0], max(ranking, key=lambda option: round(option.expected, 9))
    played_to_win = chosen.win == best.win != highest.win
    return Verdict(chosen, best, max(0, highest.expected - chosen.expected), played_to_win)

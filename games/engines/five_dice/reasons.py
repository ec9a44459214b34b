"""Says why a choice is worth what it is, in exact figures."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import endgame
from .advice import Choice
from .boxes import Box, Dice
from .card import Card
from .holds import HOLD_NUMBER, ROLLS, Floats, chances, choices, hold_worth
from .offers import every_offer
from .position import Position
from .study import CHANCE_DIGITS
from .table import Table


class Ending(NamedTuple):
    """The turn ends in this box, for `points` on average. A box that is given up for 0 is an ending of its own."""

    box: Box
    chance: float
    points: float


class HoldReason(NamedTuple):
    """`endings` are likeliest first. `bonus` is the chance of the bonus after this hold."""

    endings: list[Ending]
    bonus: float


class BoxReason(NamedTuple):
    """`later` is what the rest of the game loses by having the box closed, apart from the bonus.

    `wild_bonus` comes with it now, and `wilds_opened` is what a Five alike of 50 adds to the turns to come.
    """

    points: int
    later: float
    bonus: float
    wild_bonus: int
    wilds_opened: float


class Reasons:
    """Takes the tables from `solve` and `solve_bonus`. Bonus chances are under play for the highest average."""

    def __init__(self, table: Table, bonus_table: Table, position: Position) -> None:
        self._table, self._bonus_table, self.position = table, bonus_table, position
        self.bonus_before = self._bonus_chance(position.card)
        self._holds: dict[Dice, HoldReason] = {}

    def of(self, choice: Choice) -> HoldReason | BoxReason:
        return self.of_box(choice) if isinstance(choice, Box) else self.of_hold(choice)

    def of_box(self, box: Box) -> BoxReason:
        card, dice = self.position.card, self.position.dice
        after = card.filled(box, dice)
        # Three of a number keeps pace with the bonus, so that the box's worth does not depend on these dice.
        closed = card.with_score(box, 3 * box.face)
        opened = self._plain_points(after) - self._plain_points(closed) if box == Box.FIVE_ALIKE else 0
        later = self._plain_points(card) - self._plain_points(closed)
        return BoxReason(card.offers(dice)[box], later, self._bonus_chance(after), card.wild_bonus_for(dice), opened)

    def of_hold(self, hold: Dice) -> HoldReason:
        if hold not in self._holds:
            self._holds[hold] = self._played_out(hold)
        return self._holds[hold]

    def _played_out(self, hold: Dice) -> HoldReason:
        last_rolls = self._last_rolls(hold)
        by_score: dict[tuple[Box, int], float] = defaultdict(float)
        for roll in np.flatnonzero(last_rolls):
            by_score[self._best_fills[roll]] += float(last_rolls[roll])
        card = self.position.card
        bonus = sum(chance * self._bonus_chance(card.with_score(*way)) for way, chance in by_score.items())
        return HoldReason(_endings(by_score), bonus)

    def _last_rolls(self, hold: Dice) -> Floats:
        """The chance that each roll is the one that goes on the card."""
        rolled: Floats = chances()[HOLD_NUMBER[hold]]
        if self.position.rolls_left == 1:
            return rolled
        chosen = self._second_choices
        held = choices()[np.arange(len(ROLLS)), chosen - 1]
        rolled_again: Floats = np.where(chosen > 0, rolled, 0) @ chances()[held]
        return np.where(chosen == 0, rolled, 0) + rolled_again

    @cached_property
    def _second_choices(self) -> NDArray[np.intp]:
        """[roll]: what best play does with one roll left. 0 is to stop, and the others count the roll's holds."""
        fills = [measure.max(axis=0) for measure in self._worth]
        return _first_best([np.column_stack([fill, hold_worth(fill, 1)[choices()]]) for fill in fills], axis=1)

    @cached_property
    def _best_fills(self) -> list[tuple[Box, int]]:
        """[roll]: the box that best play fills with it, and the points."""
        boxes = _first_best(self._worth, axis=0)
        points = every_offer(self.position.card)[0][boxes, np.arange(len(ROLLS))]
        return [(Box(box), score) for box, score in zip(boxes.tolist(), points.tolist(), strict=True)]

    @cached_property
    def _worth(self) -> list[Floats]:
        """What best play goes by, each as [box, roll]: the chance to win if it is known, and then the points."""
        card, rival = self.position.card, self.position.rival
        points = self._table.after_filling(card)
        return [endgame.chances_after_filling(card, rival), points] if rival else [points]

    def _bonus_chance(self, card: Card) -> float:
        return (card.bonus + self._bonus_table.still_to_come(card)) / card.rules.bonus

    def _plain_points(self, card: Card) -> float:
        return self._table.still_to_come(card) - self._bonus_table.still_to_come(card)


def _first_best(measures: list[Floats], axis: int) -> NDArray[np.intp]:
    """Which is best by the first measure, then by the next, and then by coming first."""
    in_the_running = np.ones(measures[0].shape, bool)
    for measure in measures:
        rounded = np.where(in_the_running, measure.round(CHANCE_DIGITS), -np.inf)
        in_the_running &= rounded == rounded.max(axis=axis, keepdims=True)
    best: NDArray[np.intp] = in_the_running.argmax(axis=axis)
    return best


def _endings(by_score: dict[tuple[Box, int], float]) -> list[Ending]:
    ways = defaultdict(list)
    for (box, points), chance in by_score.items():
        ways[box, points > 0].append((chance, points))
    endings = []
    for (box, _), scores in ways.items():
        total = sum(chance for chance, _ in scores)
        endings.append(Ending(box, total, sum(chance * points for chance, points in scores) / total))
    return sorted(endings, key=lambda ending: -ending.chance)

"""The whole-game table: the points still to come under best solo play, from the start of any turn."""

from dataclasses import dataclass

import numpy as np

from .boxes import Box
from .card import Card
from .holds import Floats
from .offers import every_offer
from .rules import CLASSIC, Rules
from .solving import Solving
from .turn_sweep import Worth

_HAIR = 1e-6


@dataclass(frozen=True, eq=False)
class Table:
    """`solving.shape_of` says how `to_come` is laid out."""

    rules: Rules
    to_come: Worth

    @property
    def expected_score(self) -> float:
        return self.expected(Card(self.rules))

    def expected(self, card: Card) -> float:
        """The card's final total, from the start of its next turn."""
        return card.total + self.still_to_come(card)

    def still_to_come(self, card: Card) -> float:
        return float(self.to_come[self._state(card)])

    def after_filling(self, card: Card) -> Floats:
        """[box, roll]: the expected final total, or minus infinity where the box may not be filled."""
        rules, (filled, fifty, numbers_sum) = self.rules, self._state(card)
        scored, extra = every_offer(card)
        boxes = np.arange(len(Box))[:, None]
        bits = np.zeros_like(boxes)
        bits[list(rules.boxes), 0] = 1 << np.arange(rules.turns)
        sums = np.minimum(numbers_sum + np.where(boxes <= Box.SIXES, scored, 0), rules.bonus_line)
        fifties = fifty | ((boxes == Box.FIVE_ALIKE) & (scored > 0) & rules.has_wilds)
        bonus = np.where(sums == rules.bonus_line, rules.bonus, 0) - card.bonus
        totals: Floats = card.total + scored + extra + bonus + self.to_come[filled | bits, fifties, sums]
        return totals

    def _state(self, card: Card) -> tuple[int, int, int]:
        assert card.rules is self.rules
        filled = sum(1 << place for place, box in enumerate(self.rules.boxes) if card.scores[box] is not None)
        pays_wilds = self.rules.has_wilds and bool(card.scores[Box.FIVE_ALIKE])
        return filled, int(pays_wilds), min(card.numbers_sum, self.rules.bonus_line)


def solve(rules: Rules = CLASSIC) -> Table:
    return Table(rules, Solving(rules, np.float32, rules.bonus).solved())


def solve_bonus(rules: Rules = CLASSIC) -> Table:
    """The part of the points to come that is the bonus: its worth times its chance, while it is still to win.

    A bonus worth a hair more changes no best choice, and so adds to the points exactly that hair times its chance.
    """
    with_a_hair, plain = (Solving(rules, np.float64, rules.bonus + more).solved() for more in (_HAIR, 0))
    chances = (with_a_hair - plain) / _HAIR
    return Table(rules, (rules.bonus * chances.clip(0, 1)).astype(np.float32))

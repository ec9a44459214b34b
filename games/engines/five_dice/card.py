"""One seat's scorecard, with its bonuses and the wild rule."""

from collections.abc import Mapping
from typing import NamedTuple

from .boxes import BONUS, BONUS_LINE, BOXES, BY_KEY, NUMBER_BOXES, WILD_BONUS, Box, Dice, points
from .holds import ROLLS
from .refusals import Cause, Refused


class Card(NamedTuple):
    scores: tuple[int | None, ...] = (None,) * len(BOXES)
    wild_bonus: int = 0

    @classmethod
    def of(cls, filled: Mapping[str, int]) -> "Card":
        for key, score in filled.items():
            if key not in BY_KEY:
                raise Refused(Cause.NO_SUCH_BOX, key=key)
            if score not in {points(BY_KEY[key], dice) for dice in ROLLS}:
                raise Refused(Cause.IMPOSSIBLE_SCORE, box=BY_KEY[key], points=score)
        return cls(tuple(filled.get(key) for key in BY_KEY))

    @property
    def open_boxes(self) -> list[Box]:
        return [box for box in BOXES if self.scores[box] is None]

    @property
    def numbers_sum(self) -> int:
        return sum(filter(None, self.scores[: len(NUMBER_BOXES)]))

    @property
    def bonus(self) -> int:
        return BONUS if self.numbers_sum >= BONUS_LINE else 0

    @property
    def total(self) -> int:
        return sum(filter(None, self.scores)) + self.bonus + self.wild_bonus

    @property
    def most_wild_bonus(self) -> int:
        """Were every other filled box a wild roll after a Five alike of 50."""
        others_filled = len(BOXES) - len(self.open_boxes) - 1
        return others_filled * WILD_BONUS if self.scores[Box.FIVE_ALIKE] else 0

    def is_wild(self, dice: Dice) -> bool:
        return self.scores[Box.FIVE_ALIKE] is not None and len(set(dice)) == 1

    def forced_box(self, dice: Dice) -> Box | None:
        """A wild roll must go in its own number box while that is open."""
        return NUMBER_BOXES[dice[0] - 1] if self.is_wild(dice) and self.scores[dice[0] - 1] is None else None

    def wild_bonus_for(self, dice: Dice) -> int:
        return WILD_BONUS if self.is_wild(dice) and self.scores[Box.FIVE_ALIKE] else 0

    def offers(self, dice: Dice) -> dict[Box, int]:
        """The points of every box that these dice may fill."""
        forced, wild = self.forced_box(dice), self.is_wild(dice)
        return {box: points(box, dice, wild) for box in (self.open_boxes if forced is None else [forced])}

    def filled(self, box: Box, dice: Dice) -> "Card":
        scores = (*self.scores[:box], points(box, dice, self.is_wild(dice)), *self.scores[box + 1 :])
        return Card(scores, self.wild_bonus + self.wild_bonus_for(dice))

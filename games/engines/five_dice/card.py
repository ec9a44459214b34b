"""One seat's scorecard, with its bonuses and the wild rule."""

from collections.abc import Mapping
from typing import NamedTuple

from .boxes import BY_KEY, NUMBER_BOXES, Box, Dice
from .refusals import Cause, Refused
from .rules import CLASSIC, Rules


def box_named(key: str, rules: Rules) -> Box:
    if BY_KEY.get(key) not in rules.boxes:
        raise Refused(Cause.NO_SUCH_BOX, key=key, keys=", ".join(box.key for box in rules.boxes))
    return BY_KEY[key]


class Card(NamedTuple):
    """`scores` has a place for every `Box`. One that its rules lack stays None."""

    rules: Rules = CLASSIC
    scores: tuple[int | None, ...] = (None,) * len(Box)
    wild_bonus: int = 0

    @classmethod
    def of(cls, filled: Mapping[str, int], rules: Rules = CLASSIC) -> "Card":
        for key, score in filled.items():
            if score not in rules.possible_scores[box := box_named(key, rules)]:
                raise Refused(Cause.IMPOSSIBLE_SCORE, box=box, points=score)
        return cls(rules, tuple(filled.get(box.key) for box in Box))

    @property
    def open_boxes(self) -> list[Box]:
        return [box for box in self.rules.boxes if self.scores[box] is None]

    @property
    def numbers_sum(self) -> int:
        return sum(filter(None, self.scores[: len(NUMBER_BOXES)]))

    @property
    def bonus(self) -> int:
        return self.rules.bonus if self.numbers_sum >= self.rules.bonus_line else 0

    @property
    def total(self) -> int:
        return sum(filter(None, self.scores)) + self.bonus + self.wild_bonus

    @property
    def most_wild_bonus(self) -> int:
        """Were every other filled box a wild roll after a Five alike of 50."""
        others_filled = self.rules.turns - len(self.open_boxes) - 1
        return others_filled * self._wild_pay

    def is_wild(self, dice: Dice) -> bool:
        return self.rules.has_wilds and self.scores[Box.FIVE_ALIKE] is not None and len(set(dice)) == 1

    def forced_box(self, dice: Dice) -> Box | None:
        """A wild roll must go in its own number box while that is open."""
        return NUMBER_BOXES[dice[0] - 1] if self.is_wild(dice) and self.scores[dice[0] - 1] is None else None

    def wild_bonus_for(self, dice: Dice) -> int:
        return self._wild_pay if self.is_wild(dice) else 0

    def offers(self, dice: Dice) -> dict[Box, int]:
        """The points of every box that these dice may fill."""
        forced, wild = self.forced_box(dice), self.is_wild(dice)
        return {box: self.rules.points(box, dice, wild) for box in (self.open_boxes if forced is None else [forced])}

    def filled(self, box: Box, dice: Dice) -> "Card":
        after = self.with_score(box, self.rules.points(box, dice, self.is_wild(dice)))
        return Card(self.rules, after.scores, self.wild_bonus + self.wild_bonus_for(dice))

    def with_score(self, box: Box, score: int) -> "Card":
        return Card(self.rules, (*self.scores[:box], score, *self.scores[box + 1 :]), self.wild_bonus)

    @property
    def _wild_pay(self) -> int:
        return (self.rules.wild_bonus or 0) if self.scores[Box.FIVE_ALIKE] else 0

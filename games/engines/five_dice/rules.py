"""The cards: each one's boxes, their scoring and its bonuses. Nothing else knows them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from .boxes import NUMBER_BOXES, Box, Dice, Scoring, all_dice_if, exactly, highest, in_a_row, points_if, sum_of
from .holds import ROLLS


@dataclass(frozen=True, eq=False)
class Rules:
    """`hands` are the boxes after the six numbers, in order. With no `wild_bonus`, five alike is never wild."""

    name: str
    hands: Mapping[Box, Scoring] = field(repr=False)
    bonus: int
    bonus_line: int = 63
    wild_bonus: int | None = None

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        return (*NUMBER_BOXES, *self.hands)

    @property
    def turns(self) -> int:
        return len(self.boxes)

    @property
    def has_wilds(self) -> bool:
        return self.wild_bonus is not None

    def points(self, box: Box, dice: Dice, wild: bool = False) -> int:
        """A wild roll pays in full wherever the points are fixed."""
        if wild and box in self.fixed_points:
            return self.fixed_points[box]
        return self._points[box][tuple(sorted(dice))]

    @cached_property
    def possible_scores(self) -> dict[Box, list[int]]:
        return {box: sorted(set(by_roll.values())) for box, by_roll in self._points.items()}

    @cached_property
    def fixed_points(self) -> dict[Box, int]:
        """Of the boxes that score either that or 0."""
        return {box: scores[-1] for box, scores in self.possible_scores.items() if len(scores) == 2}

    @cached_property
    def _points(self) -> dict[Box, dict[Dice, int]]:
        scoring = {**{box: sum_of(box.face) for box in NUMBER_BOXES}, **self.hands}
        return {box: {roll: score(roll) for roll in ROLLS} for box, score in scoring.items()}


CLASSIC = Rules(
    "classic",
    {
        Box.THREE_ALIKE: all_dice_if(highest(3)),
        Box.FOUR_ALIKE: all_dice_if(highest(4)),
        Box.FULL_HOUSE: points_if(25, highest(3, 2)),
        Box.LITTLE_STRAIGHT: points_if(30, in_a_row(4)),
        Box.BIG_STRAIGHT: points_if(40, in_a_row(5)),
        Box.FIVE_ALIKE: points_if(50, highest(5)),
        Box.ANY: sum,
    },
    bonus=35,
    wild_bonus=100,
)
NORDIC = Rules(
    "nordic",
    {
        Box.ONE_PAIR: highest(2),
        Box.TWO_PAIRS: highest(2, 2),
        Box.THREE_ALIKE: highest(3),
        Box.FOUR_ALIKE: highest(4),
        Box.LITTLE_STRAIGHT: points_if(15, exactly(1, 2, 3, 4, 5)),
        Box.BIG_STRAIGHT: points_if(20, exactly(2, 3, 4, 5, 6)),
        Box.FULL_HOUSE: highest(3, 2),
        Box.ANY: sum,
        Box.FIVE_ALIKE: points_if(50, highest(5)),
    },
    bonus=50,
)
RULES = {rules.name: rules for rules in (CLASSIC, NORDIC)}

"""The thirteen boxes, and what dice score in each."""

from collections import Counter
from enum import IntEnum
from functools import cache

Dice = tuple[int, ...]

FACES = range(1, 7)
DICE = 5
BONUS_LINE, BONUS, WILD_BONUS = 63, 35, 100


class Box(IntEnum):
    ONES = 0
    TWOS = 1
    THREES = 2
    FOURS = 3
    FIVES = 4
    SIXES = 5
    THREE_ALIKE = 6
    FOUR_ALIKE = 7
    FULL_HOUSE = 8
    LITTLE_STRAIGHT = 9
    BIG_STRAIGHT = 10
    FIVE_ALIKE = 11
    ANY = 12

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def face(self) -> int:
        """The number that a number box counts, or 0."""
        return self + 1 if self <= Box.SIXES else 0


BOXES = tuple(Box)
NUMBER_BOXES, OTHER_BOXES = BOXES[:6], BOXES[6:]
BY_KEY = {box.key: box for box in Box}
FIXED_POINTS = {Box.FULL_HOUSE: 25, Box.LITTLE_STRAIGHT: 30, Box.BIG_STRAIGHT: 40, Box.FIVE_ALIKE: 50}


def points(box: Box, dice: Dice, wild: bool = False) -> int:
    return FIXED_POINTS[box] if wild and box in FIXED_POINTS else _points(box, tuple(sorted(dice)))


@cache
def _points(box: Box, dice: Dice) -> int:
    if box.face:
        return box.face * dice.count(box.face)
    alike, run = sorted(Counter(dice).values(), reverse=True), _longest_run(dice)
    made = {
        Box.THREE_ALIKE: alike[0] >= 3,
        Box.FOUR_ALIKE: alike[0] >= 4,
        Box.FULL_HOUSE: alike == [3, 2],
        Box.LITTLE_STRAIGHT: run >= 4,
        Box.BIG_STRAIGHT: run == 5,
        Box.FIVE_ALIKE: alike[0] == 5,
        Box.ANY: True,
    }
    return FIXED_POINTS.get(box, sum(dice)) if made[box] else 0


def _longest_run(dice: Dice) -> int:
    runs = (range(low, high + 1) for low in dice for high in dice)
    return max(len(run) for run in runs if set(run) <= set(dice))

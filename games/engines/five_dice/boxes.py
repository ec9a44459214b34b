"""Every box that a card can have, and the ways in which dice score."""

from collections.abc import Callable
from enum import IntEnum

Dice = tuple[int, ...]
# The points of sorted dice in one box.
Scoring = Callable[[Dice], int]

FACES = range(1, 7)
DICE = 5


class Box(IntEnum):
    """Its number is its row in any array. `Rules` says which of them a card has, and in what order."""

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
    ONE_PAIR = 13
    TWO_PAIRS = 14

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def face(self) -> int:
        """The number that a number box counts, or 0."""
        return self + 1 if self <= Box.SIXES else 0


NUMBER_BOXES = tuple(box for box in Box if box.face)
BY_KEY = {box.key: box for box in Box}


def sum_of(face: int) -> Scoring:
    return lambda dice: face * dice.count(face)


def all_dice_if(is_made: Callable[[Dice], object]) -> Scoring:
    return lambda dice: sum(dice) if is_made(dice) else 0


def points_if(points: int, is_made: Callable[[Dice], object]) -> Scoring:
    return lambda dice: points if is_made(dice) else 0


def highest(*sizes: int) -> Scoring:
    """The sum of just the dice that make groups of these sizes, each of another number. Give the largest first."""

    def score(dice: Dice) -> int:
        used: dict[int, int] = {}
        for size in sizes:
            faces = [face for face in dice if dice.count(face) >= size and face not in used]
            if not faces:
                return 0
            used[max(faces)] = size
        return sum(face * size for face, size in used.items())

    return score


def in_a_row(length: int) -> Callable[[Dice], bool]:
    return lambda dice: any(set(range(low, low + length)) <= set(dice) for low in dice)


def exactly(*faces: int) -> Callable[[Dice], bool]:
    return lambda dice: dice == faces

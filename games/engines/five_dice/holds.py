"""The 252 rolls and 462 holds that differ once order is ignored, and the chances between them."""

from functools import cache, reduce
from itertools import combinations, combinations_with_replacement, pairwise

import numpy as np
from numpy.typing import NDArray

from .boxes import DICE, FACES, Dice

Floats = NDArray[np.float64]

# BY_SIZE[n] lists the holds of n dice, those with the most different faces first.
BY_SIZE = [
    sorted(combinations_with_replacement(FACES, size), key=lambda hold: -len(set(hold))) for size in range(DICE + 1)
]
ROLLS = BY_SIZE[DICE]
# A hold that leaves something to roll has its own number; the rolls are numbered apart.
HOLDS = [hold for holds in BY_SIZE[:DICE] for hold in holds]
HOLD_NUMBER = {hold: number for number, hold in enumerate(HOLDS)}
ROLL_NUMBER = {roll: number for number, roll in enumerate(ROLLS)}


def with_face(hold: Dice, face: int) -> Dice:
    return tuple(sorted((*hold, face)))


@cache
def holds_of(roll: Dice) -> list[Dice]:
    """Every different hold that sorted dice allow, the largest first."""
    return list(dict.fromkeys(hold for size in reversed(range(DICE)) for hold in combinations(roll, size)))


@cache
def chances() -> Floats:
    """[hold, roll]: the chance of ending on that roll."""
    rows = dict(zip(ROLLS, np.eye(len(ROLLS)), strict=True))
    for hold in reversed(HOLDS):
        rows[hold] = np.mean([rows[with_face(hold, face)] for face in FACES], axis=0)
    return np.array([rows[hold] for hold in HOLDS])


@cache
def choices() -> NDArray[np.intp]:
    """[roll, choice]: the numbers of its holds, in the order of `holds_of` and repeated to fill the row."""
    numbers = [[HOLD_NUMBER[hold] for hold in holds_of(roll)] for roll in ROLLS]
    return np.array([np.resize(row, 2**DICE - 1) for row in numbers])


def hold_worth(fill_worth: Floats, rolls_left: int) -> Floats:
    """What each hold is worth, given what each roll is worth when it goes in its best box."""
    worth: Floats = chances() @ fill_worth
    for _ in range(rolls_left - 1):
        worth = chances() @ np.maximum(fill_worth, worth[choices()].max(axis=1))
    return worth


@cache
def _one_die_fewer() -> list[NDArray[np.intp]]:
    """[size - 1][die, hold]: which of the next smaller holds is left when that die is released."""
    return [
        np.array([[smaller.index(hold[:die] + hold[die + 1 :]) for hold in holds] for die in range(size)])
        for size, (smaller, holds) in enumerate(pairwise(BY_SIZE), 1)
    ]


def turn_worth(fill_worth: Floats) -> Floats:
    """What whole turns are worth, for a column of `fill_worth` each. With many, this is quicker than `hold_worth`."""
    worth = fill_worth
    for _ in range(2):
        by_size = np.split(chances() @ worth, np.cumsum([len(holds) for holds in BY_SIZE[: DICE - 1]]))
        worth = by_size[0]
        for as_held, released in zip([*by_size[1:], fill_worth], _one_die_fewer(), strict=True):
            worth = reduce(np.maximum, (worth[index] for index in released), as_held)
    first_roll: Floats = chances()[0] @ worth
    return first_roll

"""Ranks the choices in a position by the expected final total."""

from functools import lru_cache
from typing import NamedTuple

from .boxes import Box, Dice
from .card import Card
from .holds import HOLD_NUMBER, ROLL_NUMBER, Floats, hold_worth, holds_of
from .table import Table

Choice = Box | Dice


class Advice(NamedTuple):
    choice: Choice
    expected: float


def advise(table: Table, card: Card, dice: Dice, rolls_left: int) -> list[Advice]:
    """Every legal choice, best first."""
    return ranked(_after_filling(table, card), card, dice, rolls_left)


@lru_cache(maxsize=8)
def _after_filling(table: Table, card: Card) -> Floats:
    """The three decisions of a turn share this."""
    return table.after_filling(card)


def ranked(worth: Floats, card: Card, dice: Dice, look_ahead: int) -> list[Advice]:
    """The same for any `worth[box, roll]`, planning that many rolls ahead. Among equals, a box comes first."""
    roll = tuple(sorted(dice))
    found = [Advice(box, float(worth[box, ROLL_NUMBER[roll]])) for box in card.offers(dice)]
    if look_ahead:
        holds = hold_worth(worth.max(axis=0), look_ahead)
        found += [Advice(hold, float(holds[HOLD_NUMBER[hold]])) for hold in holds_of(roll)]
    return sorted(found, key=lambda advice: -round(advice.expected, 9))


def places_of(hold: Dice, dice: Dice, held: frozenset[int] = frozenset()) -> frozenset[int]:
    """Which dice on the table make up a hold, keeping to those already held where it can."""
    free = sorted(range(len(dice)), key=lambda place: place not in held)
    return frozenset(free.pop([dice[place] for place in free].index(face)) for face in hold)

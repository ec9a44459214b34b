"""The whole-game table: the points still to come under best solo play, from the start of any turn."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .boxes import BONUS, BONUS_LINE, BOXES, DICE, FACES, FIXED_POINTS, OTHER_BOXES, WILD_BONUS, Box, points
from .card import Card
from .holds import Floats
from .offers import every_offer
from .turn_sweep import BATCH, Index, TurnSweep, Worth

# The filled boxes as bits, whether Five alike holds 50, and the number boxes' sum up to 63.
SHAPE = (1 << len(BOXES), 2, BONUS_LINE + 1)
# Where those three lie in an index of the flattened table.
_FILLED_SHIFT, _FIFTY_BIT, _SUM_BITS = 7, 64, 63
_HAIR = 1e-6
_CHUNK = 8 * BATCH
_FIVE_ALIKE = OTHER_BOXES.index(Box.FIVE_ALIKE)


@dataclass(frozen=True, eq=False)
class Table:
    to_come: Worth

    @property
    def expected_score(self) -> float:
        return self.expected(Card())

    def expected(self, card: Card) -> float:
        """The card's final total, from the start of its next turn."""
        return card.total + self.still_to_come(card)

    def still_to_come(self, card: Card) -> float:
        return float(self.to_come[_state(card)])

    def after_filling(self, card: Card) -> Floats:
        """[box, roll]: the expected final total, or minus infinity where the box may not be filled."""
        filled, fifty, numbers_sum = _state(card)
        scored, extra = every_offer(card)
        boxes = np.arange(len(BOXES))[:, None]
        sums = np.minimum(numbers_sum + np.where(boxes <= Box.SIXES, scored, 0), BONUS_LINE)
        fifties = fifty | ((boxes == Box.FIVE_ALIKE) & (scored > 0))
        bonus = np.where(sums == BONUS_LINE, BONUS, 0) - card.bonus
        totals: Floats = card.total + scored + extra + bonus + self.to_come[filled | (1 << boxes), fifties, sums]
        return totals


def _state(card: Card) -> tuple[int, int, int]:
    filled = sum(1 << box for box in BOXES if card.scores[box] is not None)
    return filled, int(bool(card.scores[Box.FIVE_ALIKE])), min(card.numbers_sum, BONUS_LINE)


def solve() -> Table:
    return Table(_solved(np.float32, BONUS))


def solve_bonus() -> Table:
    """The part of the points to come that is the bonus: 35 times its chance, while it is still to win.

    A bonus worth a hair more changes no best choice, and so adds to the points exactly that hair times its chance.
    """
    chances = (_solved(np.float64, BONUS + _HAIR) - _solved(np.float64, BONUS)) / _HAIR
    return Table((BONUS * chances.clip(0, 1)).astype(np.float32))


def _solved(precision: type[np.floating[Any]], bonus: float) -> Worth:
    """Works backwards from full cards, one number of filled boxes at a time."""
    to_come, sweep = np.zeros(SHAPE, precision), TurnSweep(precision)
    worth_solving, bonus_lost = _sums_by_number_boxes()
    cards = np.arange(SHAPE[0])
    for count in reversed(range(len(BOXES))):
        layer = cards[np.bitwise_count(cards) == count]
        wanted = worth_solving[layer % 64, None, :] & (
            np.arange(2)[:, None] <= _has(layer, Box.FIVE_ALIKE)[:, None, None]
        )
        which, fifty, sums = np.nonzero(wanted)
        states = np.ravel_multi_index((layer[which], fifty, sums), SHAPE)
        states = np.resize(states, math.ceil(len(states) / BATCH) * BATCH)
        for start in range(0, len(states), _CHUNK):
            _solve_states(to_come.reshape(-1), states[start : start + _CHUNK], sweep, bonus)
        # A bonus out of reach leaves the same points to come as one already paid.
        to_come[layer] = np.where(bonus_lost[layer % 64, None, :], to_come[layer, :, BONUS_LINE:], to_come[layer])
    return to_come


def _has(filled: Index, box: Box) -> NDArray[np.bool_]:
    return ((filled >> box) & 1).astype(np.bool_)


def _sums_by_number_boxes() -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """[filled number boxes, their sum] twice: whether to solve it, and whether the bonus is out of reach."""
    possible, lost = np.zeros((2, 64, BONUS_LINE + 1), np.bool_)
    for filled in range(64):
        sums, still_open = {0}, 0
        for face in FACES:
            if (filled >> (face - 1)) & 1:
                sums = {min(so_far + face * count, BONUS_LINE) for so_far in sums for count in range(DICE + 1)}
            else:
                still_open += face * DICE
        possible[filled, list(sums)] = True
        lost[filled, : max(0, BONUS_LINE - still_open)] = True
    wanted = possible & ~lost
    wanted[:, BONUS_LINE] |= (possible & lost).any(axis=1)
    return wanted, lost


def _solve_states(to_come: Worth, states: Index, sweep: TurnSweep, bonus: float) -> None:
    """States index the flat table: 128 × filled + 64 × fifty + sum."""
    numbers, others = _number_box_worth(to_come, states, bonus), _other_box_worth(to_come, states)
    five_alikes = _five_alike_worth(to_come, states, numbers, others)
    for start in range(0, len(states), BATCH):
        batch = slice(start, start + BATCH)
        to_come[states[batch]] = sweep.worth(numbers[:, :, batch], others[:, batch], five_alikes[:, batch])


def _after_filling(states: Index, boxes: Index | Box) -> Index:
    return states | (1 << (_FILLED_SHIFT + boxes))


def _closed(states: Index, boxes: Index) -> Worth:
    return np.array([0, -np.inf], np.float32).take((states >> (_FILLED_SHIFT + boxes)) & 1)


def _number_box_worth(to_come: Worth, states: Index, bonus: float) -> Worth:
    boxes, before = np.arange(6)[:, None], np.arange(BONUS_LINE + 1)
    scored = (np.arange(1, 7)[:, None] * np.arange(DICE + 1))[:, :, None]
    after = np.minimum(before + scored, BONUS_LINE)
    gained = (scored + np.where((after == BONUS_LINE) & (before < BONUS_LINE), bonus, 0)).astype(to_come.dtype)
    sums = states & _SUM_BITS
    onward = after.take(sums, axis=2)
    onward += _after_filling(states - sums, boxes)[:, None]
    worth: Worth = to_come.take(onward)
    worth += gained.take(sums, axis=2)
    worth += _closed(states, boxes)[:, None]
    return worth


def _other_box_worth(to_come: Worth, states: Index) -> Worth:
    boxes = np.array(OTHER_BOXES)[:, None]
    worth: Worth = to_come.take(_after_filling(states, boxes)) + _closed(states, boxes)
    return worth


def _five_alike_worth(to_come: Worth, states: Index, numbers: Worth, others: Worth) -> Worth:
    def best_other(wild: bool) -> Worth:
        scored = np.array([[[points(box, (face,) * DICE, wild)] for box in OTHER_BOXES] for face in FACES], np.float32)
        scored[:, _FIVE_ALIKE] = -np.inf
        best: Worth = (scored + others).max(axis=1)
        return best

    matching, zeroed = numbers[:, DICE], numbers[:, 0].max(axis=0)
    fifty = FIXED_POINTS[Box.FIVE_ALIKE] + to_come.take(_after_filling(states, Box.FIVE_ALIKE) | _FIFTY_BIT)
    tame = np.maximum(np.maximum(matching, best_other(wild=False)), np.maximum(zeroed, fifty))
    wild = np.where(matching > -np.inf, matching, np.maximum(zeroed, best_other(wild=True)))
    wild += np.where(states & _FIFTY_BIT, WILD_BONUS, 0).astype(np.float32)
    return np.where(_has(states >> _FILLED_SHIFT, Box.FIVE_ALIKE), wild, tame)

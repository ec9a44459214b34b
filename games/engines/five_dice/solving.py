"""Works out a card's whole-game table, backwards from full cards."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .boxes import DICE, FACES, NUMBER_BOXES, Box
from .rules import Rules
from .turn_sweep import BATCH, Index, TurnSweep, Worth

_CHUNK = 8 * BATCH
# The ways in which the number boxes can be filled. They are the low bits of any card's.
_NUMBER_CARDS = 1 << len(NUMBER_BOXES)


def shape_of(rules: Rules) -> tuple[int, int, int]:
    """The filled boxes as bits in the card's order, whether wilds pay, and the number boxes' sum up to the line.

    Each is a power of two, so that the three lie side by side in an index of the flattened table: a *state*.
    """
    return 1 << rules.turns, 2 if rules.has_wilds else 1, 1 << rules.bonus_line.bit_length()


class Solving:
    def __init__(self, rules: Rules, precision: type[np.floating[Any]], bonus: float) -> None:
        self._rules, self._bonus, self._line = rules, bonus, rules.bonus_line
        self._shape = _, halves, sums = shape_of(rules)
        self._sum_bits, self._fifty_bit, self._filled_shift = sums - 1, sums, (halves * sums - 1).bit_length()
        self._table = np.zeros(self._shape, precision)
        self._to_come, self._sweep = self._table.reshape(-1), TurnSweep(rules, precision)
        self._five_alike = rules.boxes.index(Box.FIVE_ALIKE)

    def solved(self) -> Worth:
        """One number of filled boxes at a time."""
        table, line = self._table, self._line
        worth_solving, bonus_lost = self._sums_by_number_boxes()
        cards, halves = np.arange(self._shape[0]), np.arange(self._shape[1])[:, None]
        for count in reversed(range(self._rules.turns)):
            layer = cards[np.bitwise_count(cards) == count]
            numbers, has_five_alike = layer % _NUMBER_CARDS, (layer >> self._five_alike) & 1
            which, fifty, sums = np.nonzero(worth_solving[numbers, None, :] & (halves <= has_five_alike[:, None, None]))
            states = np.ravel_multi_index((layer[which], fifty, sums), self._shape)
            states = np.resize(states, math.ceil(len(states) / BATCH) * BATCH)
            for start in range(0, len(states), _CHUNK):
                self._solve(states[start : start + _CHUNK])
            # A bonus out of reach leaves the same points to come as one already paid.
            table[layer] = np.where(bonus_lost[numbers, None, :], table[layer, :, line : line + 1], table[layer])
        return table

    def _sums_by_number_boxes(self) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """[filled number boxes, their sum] twice: whether to solve it, and whether the bonus is out of reach."""
        possible, lost = np.zeros((2, _NUMBER_CARDS, self._shape[2]), np.bool_)
        for filled in range(_NUMBER_CARDS):
            sums, still_open = {0}, 0
            for face in FACES:
                if (filled >> (face - 1)) & 1:
                    sums = {min(so_far + face * count, self._line) for so_far in sums for count in range(DICE + 1)}
                else:
                    still_open += face * DICE
            possible[filled, list(sums)] = True
            lost[filled, : max(0, self._line - still_open)] = True
        wanted = possible & ~lost
        wanted[:, self._line] |= (possible & lost).any(axis=1)
        return wanted, lost

    def _solve(self, states: Index) -> None:
        numbers, hands = self._number_box_worth(states), self._hand_worth(states)
        five_alikes = self._five_alike_worth(states, numbers, hands) if self._rules.has_wilds else None
        for start in range(0, len(states), BATCH):
            batch = slice(start, start + BATCH)
            of_five_alikes = None if five_alikes is None else five_alikes[:, batch]
            self._to_come[states[batch]] = self._sweep.worth(numbers[:, :, batch], hands[:, batch], of_five_alikes)

    def _after_filling(self, states: Index, places: Index | int) -> Index:
        return states | (1 << (self._filled_shift + places))

    def _is_filled(self, states: Index, places: Index | int) -> Index:
        return (states >> (self._filled_shift + places)) & 1

    def _closed(self, states: Index, places: Index) -> Worth:
        return np.array([0, -np.inf], np.float32).take(self._is_filled(states, places))

    def _number_box_worth(self, states: Index) -> Worth:
        places, before = np.arange(len(NUMBER_BOXES))[:, None], np.arange(self._line + 1)
        scored = (np.array(FACES)[:, None] * np.arange(DICE + 1))[:, :, None]
        after = np.minimum(before + scored, self._line)
        wins_bonus = (after == self._line) & (before < self._line)
        gained = (scored + np.where(wins_bonus, self._bonus, 0)).astype(self._to_come.dtype)
        sums = states & self._sum_bits
        onward = after.take(sums, axis=2)
        onward += self._after_filling(states - sums, places)[:, None]
        worth: Worth = self._to_come.take(onward)
        worth += gained.take(sums, axis=2)
        worth += self._closed(states, places)[:, None]
        return worth

    def _hand_worth(self, states: Index) -> Worth:
        places = np.arange(len(NUMBER_BOXES), self._rules.turns)[:, None]
        worth: Worth = self._to_come.take(self._after_filling(states, places)) + self._closed(states, places)
        return worth

    def _five_alike_worth(self, states: Index, numbers: Worth, hands: Worth) -> Worth:
        rules = self._rules

        def best_other(wild: bool) -> Worth:
            points = [[[rules.points(box, (face,) * DICE, wild)] for box in rules.hands] for face in FACES]
            scored = np.array(points, np.float32)
            scored[:, self._five_alike - len(NUMBER_BOXES)] = -np.inf
            best: Worth = (scored + hands).max(axis=1)
            return best

        matching, zeroed = numbers[:, DICE], numbers[:, 0].max(axis=0)
        with_fifty = self._after_filling(states, self._five_alike) | self._fifty_bit
        fifty = rules.fixed_points[Box.FIVE_ALIKE] + self._to_come.take(with_fifty)
        tame = np.maximum(np.maximum(matching, best_other(wild=False)), np.maximum(zeroed, fifty))
        wild = np.where(matching > -np.inf, matching, np.maximum(zeroed, best_other(wild=True)))
        wild += np.where(states & self._fifty_bit, rules.wild_bonus or 0, 0).astype(np.float32)
        return np.where(self._is_filled(states, self._five_alike), wild, tame)

"""Rolls left on a board without a total, by one breadth-first search back from its finishes.

A row holds one stance. Its bit number `b` stands for that stance with the board's bits at `b`, so one machine word
moves 64 positions. tests/engines/dice_path/plain_search.py is the plain twin.
"""

import numpy as np
from numpy.typing import NDArray

from .stances import LOST, Bools, Ints, Stances

Rows = NDArray[np.uint64]
_WORD = 64


class BackwardSearch:
    """`_digits[k]` holds digit k of each position's rolls left, in Gray code, in which one digit changes at a time."""

    def __init__(self, stances: Stances) -> None:
        sets = np.arange(max(_WORD, stances.bit_sets))
        back = _StepBack(stances, sets)
        frontier = np.zeros((stances.wall + 1, len(sets) // _WORD), np.uint64)
        frontier[stances.finishes] = _packed((sets & stances.all_gems) == stances.all_gems)
        unseen, spare = ~frontier, np.empty_like(frontier)
        digits: list[Rows] = []
        rolls = 0
        while frontier.max():
            rolls += 1
            changing = (rolls & -rolls).bit_length() - 1
            if changing == len(digits):
                digits.append(np.zeros_like(frontier))
            digits[changing] ^= unseen
            frontier, spare = back.from_(frontier, into=spare), frontier
            frontier &= unseen
            unseen ^= frontier
        self._digits = np.stack([*digits, unseen], axis=-1)
        self.nbytes = self._digits.nbytes
        gray = np.arange(1 << len(digits))
        self._rolls = np.full(2 * len(gray), LOST)
        self._rolls[gray ^ (gray >> 1)] = gray
        self._worth = 1 << np.arange(len(digits) + 1)

    def rolls_left(self, stance: Ints, bits: Ints, total: Ints) -> Ints:
        words = self._digits[stance, bits // _WORD].view(np.int64)
        left: Ints = self._rolls[((words >> (bits % _WORD)[..., None]) & 1) @ self._worth]
        return left


class _StepBack:
    """Finds the positions from which one roll leads into a set of positions."""

    def __init__(self, stances: Stances, sets: Ints) -> None:
        self._after, self._special = stances.after, stances.special
        cells, of_row = np.unique(stances.cell[stances.special], return_inverse=True)
        admitted = stances.admits(cells[:, None], sets)
        change = stances.arrived(cells[:, None], sets) ^ sets
        # Arriving either keeps the bits, or changes one that belongs to the square.
        self._kept = _packed(admitted & (change == 0))[of_row]
        self._changed = _packed(admitted & (change != 0))[of_row]
        bit = change.max(axis=1, keepdims=True)
        # A high bit picks the word, and a low one the place in it.
        words = len(sets) // _WORD
        self._other_word = stances.special[:, None] * words + (np.arange(words) ^ (bit // _WORD))[of_row]
        self._shift = (bit % _WORD).astype(np.uint64)[of_row]
        self._upper = _packed((sets[:_WORD] & bit) != 0)[of_row]
        self._lower = ~self._upper

        refused = np.zeros((stances.wall + 1, words), np.uint64)
        refused[stances.special] = ~(self._kept | self._changed)
        self._short_slides = [
            (starts, short[starts], refused[after[starts]])
            for after, short in zip(stances.after, stances.short, strict=True)
            if len(starts := np.flatnonzero(short != stances.wall))
        ]
        self._scratch = refused

    def from_(self, reached: Rows, into: Rows) -> Rows:
        """Spoils `reached`."""
        if len(self._special):
            other = reached.take(self._other_word)
            other = ((other & self._upper) >> self._shift) | ((other & self._lower) << self._shift)
            reached[self._special] = (reached[self._special] & self._kept) | (other & self._changed)
        reached.take(self._after[0], axis=0, out=into, mode="clip")
        for after in self._after[1:]:
            into |= reached.take(after, axis=0, out=self._scratch, mode="clip")
        for starts, last_ice, refused in self._short_slides:
            into[starts] |= reached[last_ice] & refused
        return into


def _packed(flags: Bools) -> Rows:
    return np.packbits(flags, axis=-1, bitorder="little").view("<u8")

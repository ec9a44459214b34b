"""Rolls left on a board without a total: distances between stances, joined over subsets of gems."""

import math

import numpy as np
from numpy.typing import NDArray

from .board import Board
from .stances import Ints, Stances

# Two of these still fit in sixteen bits, and no route comes near one: 13 legs of under 1,728 rolls each.
LOST = 30_000
_DICE_A_GEM = 12


class GemTour:
    """A *stop* is a stance on a gem; gem g owns stops 12g to 12g + 11.

    `_to_stop[stance, stop]` and `_to_finish[stance]` are plain distances. `_via[held, stop]` is the rolls
    left on reaching that stop with the set `held` picked up before it, or LOST if its gem is in that set.
    A leg may cross other gems unawares: that only helps, so the least over all orders is still exact.
    """

    def __init__(self, board: Board, stances: Stances) -> None:
        stops = [stop for gem in board.gems for stop in stances.on(gem)]
        distance = distances(stances, [*([stop] for stop in stops), list(stances.finishes)])
        self._to_stop, self._to_finish = distance[:, :-1], distance[:, -1]
        self._all_gems = (1 << len(board.gems)) - 1
        self._via = _join(self._to_stop[stops], self._to_finish[stops], len(board.gems))
        self.nbytes = distance.nbytes + self._via.nbytes

    def rolls_left(self, stance: Ints, gems: Ints, total: Ints) -> Ints:
        by_gem = (self._to_stop[stance] + self._via[gems]).min(axis=-1, initial=LOST)
        return np.where(gems == self._all_gems, self._to_finish[stance], by_gem).astype(np.intp)


def distances(stances: Stances, sources: list[list[int]]) -> NDArray[np.uint16]:
    """Rolls from each stance to the nearest stance of each source, or LOST.

    All searches run at once, one bit each. Every roll can be rolled back, so direction does not matter.
    """
    reached = np.zeros((stances.wall + 1, math.ceil(len(sources) / 64) * 64), np.bool_)
    for column, source in enumerate(sources):
        reached[source, column] = True
    frontier = np.packbits(reached, axis=1).view(np.uint64)
    unseen = ~frontier
    digits: list[NDArray[np.uint64]] = []  # digits[k] marks the pairs whose distance has binary digit k set
    rolls = 0
    while frontier.any():
        rolls += 1
        frontier = np.bitwise_or.reduce(frontier.take(stances.after, axis=0)) & unseen
        unseen ^= frontier
        if rolls.bit_count() == 1:
            digits.append(np.zeros_like(frontier))
        for place, digit in enumerate(digits):
            if (rolls >> place) & 1:
                digit |= frontier

    def unpacked(bits: NDArray[np.uint64]) -> NDArray[np.uint8]:
        return np.unpackbits(bits.view(np.uint8), axis=1, count=len(sources))

    distance = unpacked(unseen) * np.uint16(LOST)
    for place, digit in enumerate(digits):
        distance += unpacked(digit) * np.uint16(1 << place)
    return distance.astype(np.uint16, copy=False)


def _join(between: NDArray[np.uint16], to_finish: NDArray[np.uint16], gems: int) -> NDArray[np.uint16]:
    """Fills `_via`, from the largest sets of gems down to the empty one."""
    sets = np.arange(1 << gems)
    sizes = np.bitwise_count(sets)
    via = np.full((len(sets), gems, _DICE_A_GEM), LOST, np.uint16)
    # left[set, stop]: rolls left when standing on the stop, holding the set.
    left = np.full((len(sets), gems * _DICE_A_GEM), LOST, np.uint16)
    left[-1] = to_finish
    legs = between.reshape(gems, _DICE_A_GEM, 1, gems * _DICE_A_GEM)
    for size in reversed(range(gems)):
        layer = sets[sizes == size]
        for gem in range(gems):
            held = layer[(layer & (1 << gem)) == 0]
            onward = left[held | (1 << gem), gem * _DICE_A_GEM : (gem + 1) * _DICE_A_GEM]
            via[held, gem] = onward
            # Sets differ far less than they number: up to a constant, many share one row of twelve.
            base = onward.min(axis=1, keepdims=True)
            shapes, shape_of = _distinct_rows(onward - base)
            best = np.minimum((legs[gem] + shapes.T[:, :, None]).min(axis=0), LOST)
            left[held] = np.minimum(left[held], best[shape_of] + base)
    return via.reshape(len(sets), gems * _DICE_A_GEM)


def _distinct_rows(rows: NDArray[np.uint16]) -> tuple[NDArray[np.uint16], Ints]:
    whole = rows.view(np.dtype((np.void, rows.itemsize * rows.shape[1])))[:, 0]
    _, first, inverse = np.unique(whole, return_index=True, return_inverse=True)
    return rows[first], inverse

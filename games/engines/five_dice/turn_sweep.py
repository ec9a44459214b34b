"""The worth of a whole turn for many cards at once: the inner loop of building the table.

Every array has a column for each card. `numbers[face, count]` is the worth of putting that many of a face in its
box, and `others[box]` the points to come after filling another box, all minus infinity where it is filled.
"""

from collections.abc import Hashable, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from .boxes import DICE, FACES, Dice
from .holds import BY_SIZE, ROLLS, chances, with_face
from .offers import FIVE_ALIKES, plain_points
from .rules import Rules

Worth = NDArray[np.floating[Any]]
Index = NDArray[np.intp]
Key = TypeVar("Key", bound=Hashable)

# Enough cards to outweigh the cost of each NumPy call, and few enough to stay in the cache.
BATCH = 512


def _grouped(keys: Sequence[Key]) -> tuple[list[Key], Index]:
    distinct = list(dict.fromkeys(keys))
    return distinct, np.array([distinct.index(key) for key in keys])


def _without(hold: Dice, face: int) -> Dice:
    return hold[: hold.index(face)] + hold[hold.index(face) + 1 :]


class TurnSweep:
    """Holds form a lattice by size. Averages flow down it one die at a time, and best choices flow back up."""

    def __init__(self, rules: Rules, precision: type[np.floating[Any]]) -> None:
        place = {hold: number for holds in BY_SIZE for number, hold in enumerate(holds)}
        self._larger = [
            np.array([[place[with_face(hold, face)] for hold in holds] for face in FACES]) for holds in BY_SIZE[:DICE]
        ]
        # _smaller[size][k]: the hold left by releasing the k-th different face, for the holds that have one.
        self._smaller = [
            [
                np.array([place[_without(hold, sorted(set(hold))[k])] for hold in holds if len(set(hold)) > k])
                for k in range(size)
            ]
            for size, holds in enumerate(BY_SIZE)
        ]
        # Many rolls look the same to three of the number boxes, or to the hands.
        self._halves = []
        for faces in (FACES[:3], FACES[3:]):
            rows, of_roll = _grouped([tuple(6 * (face - 1) + roll.count(face) for face in faces) for roll in ROLLS])
            self._halves.append((np.array(rows).T.copy(), of_roll))
        hands, self._hand_of_roll = _grouped(list(map(tuple, plain_points(rules)[list(rules.hands)].T.tolist())))
        self._hand_points = np.repeat(np.array(hands, precision).T[:, :, None], BATCH, axis=2)
        # Whole numbers of ways, since rounded chances would bias every turn alike.
        self._first_roll = np.rint(chances()[0] * 6**DICE).astype(precision)

        self._worth = [np.empty((len(holds), BATCH), precision) for holds in BY_SIZE]
        self._scratch = np.empty((len(ROLLS), BATCH), precision)

    def worth(self, numbers: Worth, others: Worth, five_alikes: Worth | None) -> Worth:
        """`five_alikes[face]` is the worth of ending on five of that face, where that can be wild."""
        self._fill(numbers.reshape(-1, BATCH), others)
        if five_alikes is not None:
            self._worth[DICE][FIVE_ALIKES] = five_alikes
        for _ in range(2):
            self._average_down()
            self._choose_up()
        return np.asarray(self._first_roll @ self._worth[DICE] / 6**DICE)

    def _fill(self, numbers: Worth, others: Worth) -> None:
        best = self._worth[DICE]
        (self._hand_points + others[:, None]).max(axis=0).take(self._hand_of_roll, axis=0, out=best, mode="clip")
        for rows, of_roll in self._halves:
            np.maximum(best, self._rows(numbers.take(rows, axis=0).max(axis=0), of_roll), out=best)

    def _average_down(self) -> None:
        for size in reversed(range(DICE)):
            total, larger = self._worth[size], self._worth[size + 1]
            first, *rest = self._larger[size]
            larger.take(first, axis=0, out=total, mode="clip")
            for index in rest:
                total += self._rows(larger, index)
            total /= 6

    def _choose_up(self) -> None:
        for size in range(1, DICE + 1):
            for index in self._smaller[size]:
                best = self._worth[size][: len(index)]
                np.maximum(best, self._rows(self._worth[size - 1], index), out=best)

    def _rows(self, source: Worth, index: Index) -> Worth:
        return source.take(index, axis=0, out=self._scratch[: len(index)], mode="clip")

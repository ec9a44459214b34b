"""Numbers every stance, a square with a die on it, so that solvers can work on arrays."""

import numpy as np
from numpy.typing import NDArray

from .board import ROCK, STAMPS, Board, Square
from .die import DICE, ROLLS, STEPS, Die

Ints = NDArray[np.intp]

_NUMBER = {die: number for number, die in enumerate(DICE)}
_TOP = np.array([die.top for die in DICE])
_ROLLED = np.array([[_NUMBER[die.rolled(roll)] for die in DICE] for roll in ROLLS])


def _is_odd(die: Die) -> bool:
    """Whether the die is an odd number of rolls from (1, 2, 3)."""
    a, b, c = (min(face, 7 - face) for face in die)
    return (a > b) ^ (a > c) ^ (b > c)


_ODD = np.array([_is_odd(die) for die in DICE])


class Stances:
    """The stances that a board allows.

    A roll changes both the square's chessboard colour and the die's parity, so only twelve dice can ever
    stand on one square. One extra stance, `wall`, is where refused rolls lead. Each array has an entry
    for every stance and the wall; `after` has one such row for each of the four rolls.
    """

    def __init__(self, board: Board) -> None:
        marks = np.pad(np.array([list(row) for row in board.rows]), 1, constant_values=ROCK)
        allowed = (marks != ROCK)[:, :, None] & _parity_fits(board)
        for stamp in STAMPS:
            allowed[marks == stamp] &= int(stamp) == _TOP
        rows, columns, dice = np.nonzero(allowed)
        self.wall = len(dice)
        self._numbers = np.full(allowed.shape, self.wall)
        self._numbers[allowed] = np.arange(self.wall)

        self.after = np.full((len(ROLLS), self.wall + 1), self.wall)
        for way, roll in enumerate(ROLLS):
            down, right = STEPS[roll]
            self.after[way, :-1] = self._numbers[rows + down, columns + right, _ROLLED[way, dice]]
        self.top: Ints = np.append(_TOP[dice], 1)
        self.gem_bit: Ints = np.zeros(self.wall + 1, np.intp)
        for number, gem in enumerate(board.gems):
            self.gem_bit[self.on(gem)] = 1 << number
        self.start = self.number(board.start, board.die)
        flag = self.on(board.flag)
        self.finishes: Ints = flag[self.top[flag] == board.flag_face] if board.flag_face else flag

    def number(self, square: Square, die: Die) -> int:
        return int(self._numbers[square.row + 1, square.column + 1, _NUMBER[die]])

    def on(self, square: Square) -> Ints:
        numbers: Ints = self._numbers[square.row + 1, square.column + 1]
        return numbers.compress(numbers != self.wall)


def _parity_fits(board: Board) -> NDArray[np.bool_]:
    rows, columns = np.indices((board.height + 2, board.width + 2))
    odd_square = (rows + columns + sum(board.start)) % 2 == 1
    fits: NDArray[np.bool_] = odd_square[:, :, None] == (_ODD ^ _is_odd(board.die))
    return fits

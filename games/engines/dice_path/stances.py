"""Compiles a board to a directed graph of stances, so that solvers can work on arrays.

A stance is a square with a die on it. What has changed on the board is a set of bits: one for each gem and cracked
square, and one for the gates.
"""

import numpy as np
from numpy.typing import NDArray

from .board import Board, Square
from .die import DICE, ROLLS, STEPS, Die
from .play import Position
from .squares import KINDS, MARKS, REMEMBERED, ROCK, SWITCHES

Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]
# More rolls than any best route takes.
LOST = 1 << 30

_NUMBER = {die: number for number, die in enumerate(DICE)}
_TOP = np.array([die.top for die in DICE])
_ROLLED = np.array([[_NUMBER[die.rolled(roll)] for die in DICE] for roll in ROLLS])
_WAYS = np.arange(len(ROLLS))[:, None]
# By kind of square, in the order of MARKS.
_ADMITS = np.array([[[kind.admits(die.top, roll) for die in DICE] for roll in ROLLS] for kind in KINDS.values()])
_SPUN = np.array([[_NUMBER[die.spun(kind.spin)] for die in DICE] for kind in KINDS.values()])
_SLIDES = np.array([kind.slides for kind in KINDS.values()])
_SPINS = np.array([kind.spin != 0 for kind in KINDS.values()])


def _is_odd(die: Die) -> bool:
    """Whether the die is an odd number of rolls from (1, 2, 3)."""
    a, b, c = (min(face, 7 - face) for face in die)
    return (a > b) ^ (a > c) ^ (b > c)


_ODD = np.array([_is_odd(die) for die in DICE])


class Stances:
    """One extra stance, `wall`, is where refused rolls lead. Each array has an entry for every stance and the wall.

    A roll leads to `after[way, stance]` if the bits let the die in there, and otherwise to `short[way, stance]`,
    which is the last ice of a slide, or else the wall. A cell is a square's number, with a border of rocks.
    """

    def __init__(self, board: Board) -> None:
        self._across = board.width + 2
        self._number_the_bits(board)
        border = ROCK * self._across
        marks = "".join([border, *(ROCK + row + ROCK for row in board.rows), border])
        if not self._gates_bit:
            marks = "".join(ROCK if KINDS[mark].starts_open is False else mark for mark in marks)
        kinds = np.array([MARKS.index(mark) for mark in marks])

        allowed = _ADMITS[kinds].any(axis=1) & self._parity_fits(board, kinds)
        cells, dice = np.nonzero(allowed)
        self.wall = len(dice)
        self._numbers = np.full(allowed.shape, self.wall)
        self._numbers[allowed] = np.arange(self.wall)
        self.cell: Ints = np.append(cells, 0)
        self.top: Ints = np.append(_TOP[dice], 1)
        self._describe_arrivals(marks)
        self._link(kinds, cells, dice)

        self.start = self.number(Position(board.start, board.die))[0]
        flag = self.on(board.flag)
        self.finishes: Ints = flag[self.top[flag] == board.flag_face] if board.flag_face else flag

    def number(self, position: Position) -> tuple[int, int, int]:
        """As (stance, bits, total)."""
        bits = sum(self._bit_of[square] for square in position.gems | position.cracked)
        stance = int(self._numbers[self._cell_of(position.square), _NUMBER[position.die]])
        return stance, bits + (self._gates_bit if position.swapped else 0), position.total

    def square(self, stance: int) -> Square:
        row, column = divmod(int(self.cell[stance]), self._across)
        return Square(row - 1, column - 1)

    def on(self, square: Square) -> Ints:
        numbers: Ints = self._numbers[self._cell_of(square)]
        return numbers.compress(numbers != self.wall)

    def admits(self, cell: Ints, bits: Ints) -> Bools:
        admitted: Bools = (bits & self._tested[cell]) == self._wanted[cell]
        return admitted

    def arrived(self, cell: Ints, bits: Ints) -> Ints:
        after: Ints = (bits | self._set[cell]) ^ self._flipped[cell]
        return after

    def onward(self, stance: Ints, bits: Ints) -> tuple[Ints, Ints]:
        """The stance and the bits after each of the four rolls."""
        after = self.after[:, stance]
        after = np.where(self.admits(self.cell[after], bits), after, self.short[:, stance])
        return after, self.arrived(self.cell[after], bits)

    def _cell_of(self, square: Square) -> int:
        return (square.row + 1) * self._across + square.column + 1

    def _number_the_bits(self, board: Board) -> None:
        self._bit_of = {square: 1 << number for number, square in enumerate(board.find(REMEMBERED))}
        self._gates_bit = 1 << len(self._bit_of) if board.find(SWITCHES) else 0
        self.bit_sets = 2 * self._gates_bit or 1 << len(self._bit_of)
        self.all_gems = sum(self._bit_of[gem] for gem in board.gems)

    def _parity_fits(self, board: Board, kinds: Ints) -> Bools:
        """A plain roll changes both the square's chessboard colour and the die's parity, which halves the stances."""
        if (_SLIDES | _SPINS)[kinds].any():
            return np.ones((len(kinds), len(DICE)), np.bool_)
        rows, columns = np.divmod(np.arange(len(kinds)), self._across)
        odd_square = (rows + columns + sum(board.start)) % 2 == 1
        fits: Bools = odd_square[:, None] == (_ODD ^ _is_odd(board.die))
        return fits

    def _describe_arrivals(self, marks: str) -> None:
        """For each cell: the bits that are tested on the way in and what they must be, and those set or flipped."""
        self._tested, self._wanted, self._set, self._flipped = np.zeros((4, len(marks)), np.intp)
        for square, bit in self._bit_of.items():
            cell = self._cell_of(square)
            self._set[cell] = bit
            self._tested[cell] = bit if KINDS[marks[cell]].crumbles else 0
        for cell, mark in enumerate(marks if self._gates_bit else ""):
            kind = KINDS[mark]
            if kind.swaps_gates:
                self._flipped[cell] = self._gates_bit
            if kind.starts_open is not None:
                self._tested[cell] = self._gates_bit
                self._wanted[cell] = 0 if kind.starts_open else self._gates_bit
        # The stances that test or change a bit.
        self.special: Ints = np.flatnonzero((self._tested | self._set | self._flipped)[self.cell])

    def _link(self, kinds: Ints, cells: Ints, dice: Ints) -> None:
        """Makes every roll from every stance at once, and then moves all the slides on, a square at a time."""
        steps = np.array([[down * self._across + right] for down, right in map(STEPS.__getitem__, ROLLS)])
        tipped, reached = _ROLLED[:, dice], cells + steps
        reached = np.where(_ADMITS[kinds[reached], _WAYS, tipped], reached, 0)
        last_ice = np.zeros_like(reached)
        while (sliding := _SLIDES[kinds[reached]]).any():
            sliding &= _ADMITS[kinds[reached + steps], _WAYS, tipped]
            if not sliding.any():
                break
            last_ice, reached = np.where(sliding, reached, last_ice), reached + steps * sliding
        last_ice[self._tested[reached] == 0] = 0
        walls = np.full((len(ROLLS), 1), self.wall)
        self.after: Ints = np.hstack([self._numbers[reached, _SPUN[kinds[reached], tipped]], walls])
        self.short: Ints = np.hstack([self._numbers[last_ice, tipped], walls])

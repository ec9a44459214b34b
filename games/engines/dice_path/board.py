"""A board: its squares, the die's start and what its flag asks for."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from .die import STEPS, Die
from .squares import FLAG, GEM, KINDS, ROCK, START, Kind


class Square(NamedTuple):
    row: int
    column: int

    def beside(self, roll: str) -> "Square":
        down, right = STEPS[roll]
        return Square(self.row + down, self.column + right)


@dataclass(frozen=True)
class Board:
    """Any rectangle of marks. `faults.faults` says whether it can be played."""

    rows: tuple[str, ...]
    die: Die = field(default_factory=Die)
    flag_face: int | None = None
    total: int | None = None
    title: str = ""

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def start(self) -> Square:
        return self.find(START)[0]

    @cached_property
    def flag(self) -> Square:
        return self.find(FLAG)[0]

    @cached_property
    def gems(self) -> tuple[Square, ...]:
        return self.find(GEM)

    @cached_property
    def cut_away(self) -> frozenset[Square]:
        """The rocks joined to the edge, side to side. Players see them as the board's outline."""
        rocks = set(self.find(ROCK))
        found = {rock for rock in rocks if any(self.mark(rock.beside(roll)) is None for roll in STEPS)}
        newest = found
        while newest := ({rock.beside(roll) for rock in newest for roll in STEPS} & rocks) - found:
            found |= newest
        return frozenset(found)

    @property
    def layout(self) -> str:
        """Everything that affects play, as one canonical board file. Two-star lines are seeded from it."""
        header = {"top": self.die.top, "south": self.die.south, "flag": self.flag_face, "total": self.total}
        lines = [f"{key}: {value}" for key, value in header.items() if value]
        return "\n".join([*lines, "", *(" ".join(row) for row in self.rows), ""])

    def mark(self, square: Square) -> str | None:
        """What the square holds, or None beyond the edge."""
        row, column = square
        return self.rows[row][column] if 0 <= row < self.height and 0 <= column < self.width else None

    def kind(self, square: Square) -> Kind:
        return KINDS[self.rows[square.row][square.column]]

    def squares(self) -> Iterator[tuple[Square, str]]:
        for row, marks in enumerate(self.rows):
            for column, mark in enumerate(marks):
                yield Square(row, column), mark

    def find(self, marks: str) -> tuple[Square, ...]:
        return tuple(square for square, mark in self.squares() if mark in marks)

    def painted(self, mark: str, *squares: Square) -> "Board":
        rows = [list(row) for row in self.rows]
        for row, column in squares:
            rows[row][column] = mark
        return replace(self, rows=tuple(map("".join, rows)))

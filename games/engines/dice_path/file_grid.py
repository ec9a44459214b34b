"""Reads the rows of squares in a board file."""

from collections import Counter

from . import limits
from .board import FLOOR, MARKS
from .faults import Fault
from .spelling import SEPARATORS, cells, quoted

Row = tuple[int, list[str]]


def read_grid(lines: list[tuple[int, str]]) -> tuple[tuple[str, ...], list[Fault]]:
    """The rows as a rectangle of known marks, with floor wherever a fault is reported."""
    rows = _without_empty_columns([(number, _squares(line)) for number, line in lines])
    if not rows:
        return (), [Fault("There are no squares. Write rows such as “S . F”.")]
    width = max(len(squares) for _, squares in rows)
    if width > limits.SIDE or len(rows) > limits.SIDE:
        line = next(number for at, (number, row) in enumerate(rows) if max(at + 1, len(row)) > limits.SIDE)
        size = f"{width} wide and {len(rows)} high"
        oversize = [Fault(f"The grid is {size}. The limit is {limits.SIDE} × {limits.SIDE}.", line)]
    else:
        oversize = []
    grid = tuple("".join(map(_mark, squares)).ljust(width, FLOOR) for _, squares in rows[: 4 * limits.SIDE])
    return grid, oversize + _unequal_rows(rows) + [fault for row in rows for fault in _bad_cells(*row)]


def _squares(line: str) -> list[str]:
    # Outer tabs bound empty cells only where tabs also part the squares. Otherwise they are indentation.
    separator = next((each for each in SEPARATORS if each in line.strip()), "\t")
    row = cells(line, separator)
    filled = [cell for cell in row if cell]
    if len(filled) > 1:
        return row
    # The whole row is in one cell, or in none. Phones and word processors turn three dots into one character.
    squares = list("".join("".join(filled).replace('"', "").replace("…", "...").split()))
    return row if len(squares) == 1 and separator in line.strip() else squares


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    used = {at for _, squares in rows for at, cell in enumerate(squares) if cell}
    return [(number, [cell for at, cell in enumerate(squares) if at in used]) for number, squares in rows if used]


def _mark(cell: str) -> str:
    return cell.upper() if _known(cell) else FLOOR


def _known(cell: str) -> bool:
    return len(cell) == 1 and cell in MARKS + MARKS.lower()


def _unequal_rows(rows: list[Row]) -> list[Fault]:
    usual = Counter(len(squares) for _, squares in rows).most_common(1)[0][0]
    return [
        Fault(
            f"Rows must be of equal length, but this one has {len(squares)} where others have {usual}.",
            number,
        )
        for number, squares in rows
        if len(squares) != usual
    ]


def _bad_cells(number: int, squares: list[str]) -> list[Fault]:
    found = []
    if "" in squares:
        found.append(Fault(f"Square {squares.index('') + 1} is an empty cell: write . for floor.", number))
    if unknown := list(dict.fromkeys(cell for cell in squares if cell and not _known(cell))):
        listed = ", ".join(map(quoted, unknown[: limits.SIDE]))
        found.append(Fault(f"Unknown mark {listed}. The marks are . S F # * and 1 to 6.", number))
    return found

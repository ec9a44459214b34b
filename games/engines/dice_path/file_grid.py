"""Reads the rows of squares in a board file."""

import re
from collections import Counter
from collections.abc import Iterable

from . import limits
from .faults import Fault
from .spelling import SEPARATORS, cells, narrow
from .squares import FLOOR, MARKS

Row = tuple[int, list[str]]
_KNOWN = frozenset(MARKS + MARKS.lower())
# Excel's apostrophe before a slash, which a word processor may have curled, and Markdown's backslash.
_ESCAPE = re.compile(r"['‘’](?=/)|\\(?=[][*#!()])")
_LONGEST_KEPT_SIDE = 4 * limits.SIDE


def read_grid(
    lines: list[tuple[int, str]], blank_lines: Iterable[tuple[int, str]]
) -> tuple[tuple[str, ...], list[Fault]]:
    """The rows as a rectangle of known marks, with floor wherever a fault is reported.

    A grid far past the limit gives its faults and no rows.
    """
    rows = _without_empty_columns([(number, _squares(narrow(line))) for number, line in lines])
    if not rows:
        return (), [Fault("no_squares")]
    width = max(len(squares) for _, squares in rows)
    if width > limits.SIDE or len(rows) > limits.SIDE:
        line = next(number for at, (number, row) in enumerate(rows) if max(at + 1, len(row)) > limits.SIDE)
        oversize = [Fault("grid_too_large", {"width": width, "height": len(rows), "most": limits.SIDE}, line)]
    else:
        oversize = []
    found = oversize + _unequal_rows(rows) + [fault for row in rows for fault in _bad_cells(*row)]
    if not _has_floor(rows):
        found += _empty_rows(lines, blank_lines, width)
    if max(width, len(rows)) > _LONGEST_KEPT_SIDE:
        return (), found
    return tuple("".join(map(_mark, squares)).ljust(width, FLOOR) for _, squares in rows), found


def _squares(line: str) -> list[str]:
    # Outer tabs bound empty cells where tabs also part the squares, or round a lone square. Otherwise they indent.
    inside = line.strip()
    separator = next((each for each in SEPARATORS if each in inside), "\t")
    row = cells(_ESCAPE.sub("", line), separator)
    filled = [cell for cell in row if cell]
    if len(filled) > 1:
        return row
    # The whole row is in one cell, or in none. Phones and word processors turn three dots into one character.
    squares = list("".join("".join(filled).replace('"', "").replace("…", "...").split()))
    return row if len(squares) == 1 and separator in line else squares


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    kept = {at for _, squares in rows for at, cell in enumerate(squares) if cell}
    if not kept:
        return []
    if not _has_floor(rows):
        # Its blanks were meant as floor, so the inner ones stay, to be reported.
        kept = set(range(min(kept), max(kept) + 1))
    return [(number, [cell for at, cell in enumerate(squares) if at in kept]) for number, squares in rows]


def _has_floor(rows: list[Row]) -> bool:
    return any(FLOOR in squares for _, squares in rows)


def _empty_rows(lines: list[tuple[int, str]], blank_lines: Iterable[tuple[int, str]], width: int) -> list[Fault]:
    """A fault for each row of empty cells between the rows of squares. Mere spacing has no cells."""
    first, last = lines[0][0], lines[-1][0]
    tabs_part_squares = any("\t" in line.strip() for _, line in lines)

    def has_cells(line: str) -> bool:
        if width == 1:
            return True  # a spreadsheet of one column saves an empty cell as an empty line
        return bool(line.strip()) or (tabs_part_squares and "\t" in line)

    return [_empty_cell(number, 1) for number, line in blank_lines if first < number < last and has_cells(line)]


def _empty_cell(number: int, square: int) -> Fault:
    return Fault("empty_cell", {"column": square}, number)


def _mark(cell: str) -> str:
    return cell.upper() if cell in _KNOWN else FLOOR


def _unequal_rows(rows: list[Row]) -> list[Fault]:
    usual = Counter(len(squares) for _, squares in rows).most_common(1)[0][0]
    return [
        Fault("unequal_rows", {"length": len(squares), "usual": usual}, number)
        for number, squares in rows
        if len(squares) != usual
    ]


def _bad_cells(number: int, squares: list[str]) -> list[Fault]:
    found = []
    if "" in squares:
        found.append(_empty_cell(number, squares.index("") + 1))
    if unknown := [cell for cell in dict.fromkeys(squares) if cell and cell not in _KNOWN]:
        found.append(Fault("unknown_marks", {"marks": unknown[: limits.SIDE]}, number))
    return found

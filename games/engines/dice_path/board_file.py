"""Reads and writes board files."""

import re
from dataclasses import replace

from . import limits, spelling
from .board import Board
from .faults import Fault, faults
from .file_grid import read_grid
from .file_header import KEYS, Header, entry, unwrapped

_ROW_OF_SQUARES = re.compile(r'[.sf#*1-6\s,;|"]*', re.IGNORECASE)


class BoardFileError(ValueError):
    """Lists every fault of a board file, one a line."""

    def __init__(self, found: list[Fault]) -> None:
        super().__init__("\n".join(map(str, found)))
        self.faults = found


def parse(source: str | bytes) -> Board:
    """The playable board in a file, or BoardFileError."""
    board, found = read(source)
    if found or not board:
        raise BoardFileError(found)
    return board


def read(source: str | bytes) -> tuple[Board | None, list[Fault]]:
    """As much of a board as a file holds, finished or not, and all of its faults."""
    size = len(source if isinstance(source, bytes) else source.encode(errors="replace"))
    if size > limits.FILE_BYTES:
        return None, [Fault(f"The file is too large. The limit is {limits.FILE_BYTES // 1024} KiB.")]
    text = spelling.decode(source) if isinstance(source, bytes) else source
    if "\0" in text:
        return None, [Fault("This is not a text file. Save it as plain text or CSV, in UTF-8.")]
    header, grid_lines = _sort_lines(spelling.lines(text))
    rows, found = read_grid(grid_lines)
    board = Board(rows, header.die(), header.flag_face(), header.total(), header.title())
    found += header.faults
    if rows:
        found += [_on_its_line(fault, grid_lines) for fault in faults(board)]
    fits = rows and max(board.width, board.height) <= limits.SIDE
    return board if fits else None, sorted(found, key=lambda fault: fault.line or size + 1)


def write(board: Board) -> str:
    title = board.title
    if unwrapped(title) != title:
        title = '"{}"'.format(title.replace('"', '""'))
    return f"title: {title}\n{board.layout}" if title else board.layout


def _sort_lines(lines: list[tuple[int, str]]) -> tuple[Header, list[tuple[int, str]]]:
    header, grid_lines = Header(), []
    if _opens_with_bare_title(lines):
        (number, title), *lines = lines
        header.add(number, "title", unwrapped(title))
    elif len(lines) > 1 and not entry(lines[0][1]) and re.search(r"[^\W\d_sfSF]{3}", lines[0][1]):
        (number, _), *lines = lines
        header.faults.append(Fault("This is not a row of squares. If it is the title, write “title:” first.", number))
    for number, line in lines:
        if found := entry(line):
            header.add(number, *found)
        else:
            grid_lines.append((number, line))
    return header, grid_lines


def _opens_with_bare_title(lines: list[tuple[int, str]]) -> bool:
    if len(lines) < 2 or not entry(lines[1][1]):
        return False
    first = lines[0][1]
    found = entry(first)
    if not found:
        mistyped_key = re.fullmatch(rf"\s*({'|'.join(KEYS)})\s+(\d+|any)\s*", first, re.IGNORECASE)
        lone_row = _ROW_OF_SQUARES.fullmatch(first) and all(entry(line) for _, line in lines[1:])
        return not (mistyped_key or lone_row)
    # "Hello, world" is a title, but "totl: 20" and "titel: Hello" are mistyped keys.
    key, value = found
    one_word_key = " " not in key and re.search("[:=]", first)
    return not (key in KEYS or one_word_key or value.isdecimal())


def _on_its_line(fault: Fault, grid_lines: list[tuple[int, str]]) -> Fault:
    return replace(fault, line=grid_lines[fault.squares[0].row][0]) if fault.squares else fault

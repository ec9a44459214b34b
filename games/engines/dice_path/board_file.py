"""Reads and writes board files."""

import re
from dataclasses import replace

import ftfy

from . import limits, spelling
from .board import Board
from .faults import MOST_LISTED, Fault, faults
from .file_grid import read_grid
from .file_header import KEYS, Header, entry, unwrapped
from .squares import MARKS

_ROW_OF_SQUARES = re.compile(rf'[{re.escape(MARKS)}\s,;|"]*+', re.IGNORECASE)
# Three letters that are not marks, and not all alike: "xxx" is more likely a row with a wrong mark.
_WORD = re.compile(r"([^\W\d_sfSF])(?!\1\1)[^\W\d_sfSF]{2}")
_SQUARE_IN_A_CELL = re.compile(rf'[\s,;|"]*+[{re.escape(MARKS)}][" ]*+[\t,;|]', re.IGNORECASE)
_KEY = f"(?:{'|'.join(KEYS)})"
_LIKE_A_KEY = re.compile(
    rf"""
    [\W\d_]*+ (?:                                                           # after any bullet or number:
        {_KEY} [\s*_]*+ [:=]                                                # - flag: 6
        | {_KEY} \s*+ [^\w\s]++ \s*+ \d                                     # flag - 6, and anything more
        | {_KEY} (?:\ is|\ of|\ face)? [\W_]*+ (?:\d|any) [\W\d]*+ \Z       # flag 6
        | [^\W\d_]++ \s*+ [:=] \s*+ \d [\W\d]*+ \Z                          # - flg: 6
    )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_MOST_LINES = 1000
TOO_LARGE = Fault("file_too_large", {"most_kib": limits.FILE_BYTES // 1024})
_NOT_TEXT = Fault("not_text")


class BoardFileError(ValueError):
    """`faults` has all that is wrong with a board file. Its text gives the codes of the first, one a line."""

    def __init__(self, found: list[Fault]) -> None:
        super().__init__("\n".join(map(str, found[:MOST_LISTED])))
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
        return None, [TOO_LARGE]
    try:
        text = spelling.decode(source) if isinstance(source, bytes) else source
    except UnicodeDecodeError:
        return None, [_NOT_TEXT]
    if "\0" in text:
        return None, [_NOT_TEXT]
    every_line = spelling.lines(text)
    lines = [(number, line) for number, line in every_line if not spelling.is_blank(line)]
    blank_lines = [(number, line) for number, line in every_line if spelling.is_blank(line)]
    if len(lines) > _MOST_LINES:
        too_long = Fault("too_many_lines", {"count": len(lines), "checked": _MOST_LINES})
        return None, [too_long, *_read_lines(lines[:_MOST_LINES], blank_lines)[1]]
    return _read_lines(lines, blank_lines)


def _read_lines(lines: list[tuple[int, str]], blank_lines: list[tuple[int, str]]) -> tuple[Board | None, list[Fault]]:
    header, grid_lines = _sort_lines(lines)
    rows, found = read_grid(grid_lines, blank_lines)
    board = Board(rows, header.die(), header.flag_face(), header.total(), header.title())
    found += header.faults
    if rows:
        found += [_on_its_line(fault, grid_lines) for fault in faults(board)]
    fits = rows and max(board.width, board.height) <= limits.SIDE
    return board if fits else None, sorted(found, key=lambda fault: fault.line or limits.FILE_BYTES + 1)


def encoding_is_guessed(data: bytes) -> bool:
    """Whether the file is text that does not say how it is encoded, so that its title may be misread."""
    try:
        text, encoding = ftfy.guess_bytes(data)
    except UnicodeDecodeError:
        return False
    return not (encoding.startswith("utf") or "\0" in text or len(data) > limits.FILE_BYTES)


def write(board: Board) -> str:
    title = board.title
    if unwrapped(title) != title:
        title = '"{}"'.format(title.replace('"', '""'))
    return f"title: {title}\n{board.layout}" if title else board.layout


def _sort_lines(lines: list[tuple[int, str]]) -> tuple[Header, list[tuple[int, str]]]:
    header = Header()
    grid_lines: list[tuple[int, str]] = []
    entries = {number: found for number, line in lines if (found := entry(line))}
    title_line = next((number for number, (key, _) in entries.items() if key == "title"), None)
    if _opens_with_bare_title(lines, entries):
        (number, title), *lines = lines
        if title_line in (None, number):
            header.add(number, "title", unwrapped(title))
        else:
            header.faults.append(_stray(number, title_line))
    for number, line in lines:
        if number in entries:
            header.add(number, *entries[number])
        elif _LIKE_A_KEY.match(spelling.narrow(line)):
            header.faults.append(Fault("miswritten_key", line=number))
        elif not grid_lines and _is_prose(spelling.narrow(line)):
            header.faults.append(_stray(number, title_line))
        else:
            grid_lines.append((number, line))
    return header, grid_lines


def _opens_with_bare_title(lines: list[tuple[int, str]], entries: dict[int, tuple[str, str]]) -> bool:
    if len(lines) < 2 or lines[1][0] not in entries:
        return False
    number, first = lines[0]
    if _LIKE_A_KEY.match(spelling.narrow(first)):
        return False
    if number not in entries:
        lone_row = _ROW_OF_SQUARES.fullmatch(spelling.narrow(first)) and len(entries) == len(lines) - 1
        return not lone_row
    # "Hello, world" and "Total" are titles, but "totl,20" and "titel: Hello" are mistyped keys.
    key, value = entries[number]
    one_word_key = " " not in key and re.search("[:=]", first)
    return first.isalpha() or not (key in KEYS or one_word_key or value.isdecimal())


def _is_prose(line: str) -> bool:
    return bool(_WORD.search(line)) and not _SQUARE_IN_A_CELL.match(line)


def _stray(number: int, title_line: int | None) -> Fault:
    return Fault("comment" if title_line else "title_without_key", line=number)


def _on_its_line(fault: Fault, grid_lines: list[tuple[int, str]]) -> Fault:
    return replace(fault, line=grid_lines[fault.squares[0].row][0]) if fault.squares else fault

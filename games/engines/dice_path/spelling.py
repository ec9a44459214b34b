"""Undoes what editors, chats and spreadsheets do to a board file's bytes, lines and cells."""

import csv
import re
from collections.abc import Iterator

import ftfy

from games.plain_text import visible

SEPARATORS = "\t,;|"
_FENCE = "```"
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_IN_A_BLANK_LINE = '\t,;|" ，；｜'
_MARKUP = re.compile(
    r"""
    \s*+"?sep=."?\s*+                               # Excel's note of its separator
    | (?=[^|]*+\|)[|\s]*+(?:[-:]{2,}+[|\s]*+)+      # the rule under a table's head; lone dashes may be squares
    """,
    re.IGNORECASE | re.VERBOSE,
)
_LANGUAGE = re.compile(r"(?![sf]+\Z)[a-z]+", re.IGNORECASE)


def decode(data: bytes) -> str:
    """The text, or UnicodeDecodeError where a byte-order mark promises UTF-16 and something else follows."""
    return ftfy.guess_bytes(data)[0]


def lines(text: str) -> list[tuple[int, str]]:
    """The numbered lines, without markup. Outer tabs stay, since they may bound empty cells."""
    text = re.sub(r"[^\S\t\r\n\x85\u2028\u2029]", " ", visible(text))
    return [(number, line) for number, line in enumerate(_out_of_chat(text), 1) if not _MARKUP.fullmatch(line)]


def is_blank(line: str) -> bool:
    """Whether a line holds nothing, or only empty cells."""
    return not line.strip(_IN_A_BLANK_LINE)


def _out_of_chat(text: str) -> Iterator[str]:
    """Each line without a chat's quoting or code fence. Some chats put the fence on the first and last lines."""
    fenced = False
    for quoted_line in text.splitlines():
        line = quoted_line.lstrip("> ").rstrip(" ")
        if not fenced and line.lstrip().startswith(_FENCE):
            fenced, line = True, line.lstrip().lstrip("` ")
            if _LANGUAGE.fullmatch(line):
                line = ""
        if fenced and line.endswith(_FENCE):
            fenced, line = False, line.rstrip("` ")
        yield line


def narrow(text: str) -> str:
    """Text with each full-width form as its ASCII character, in the same place."""
    return text if text.isascii() else text.translate(_FULL_WIDTH)


def cells(line: str, separator: str) -> list[str]:
    row = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in row]

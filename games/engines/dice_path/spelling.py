"""Undoes what editors, chats and spreadsheets do to a board file's bytes, lines and cells."""

import codecs
import csv
import re
import unicodedata

SEPARATORS = "\t,;|"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_SEPARATOR_NOTE = re.compile(r'"?sep=."?', re.IGNORECASE)


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def lines(text: str) -> list[tuple[int, str]]:
    """The numbered lines that hold anything. Outer tabs stay, since they may bound empty cells."""
    text = re.sub(r"[^\S\t\r\n\x85\u2028\u2029]", " ", text.translate(_INVISIBLE))
    return [
        (number, line.strip(" "))
        for number, line in enumerate(text.splitlines(), 1)
        if line.strip(SEPARATORS + ' "') and not _SEPARATOR_NOTE.fullmatch(line.strip())
    ]


def cells(line: str, separator: str) -> list[str]:
    row = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in row]


def plain(text: str) -> str:
    """Text as one tidy line, without control characters."""
    spaced = "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return unicodedata.normalize("NFC", " ".join(spaced.translate(_INVISIBLE).split()))


def quoted(text: str) -> str:
    """A short, printable quotation for a message."""
    shown = "".join(char if char.isprintable() else f"U+{ord(char):04X}" for char in text[:20])
    return f"“{shown}{'…' if len(text) > 20 else ''}”"

"""Reads the header lines of a board file."""

import re
from dataclasses import dataclass, field

from games.plain_text import plain

from . import limits
from .die import Die, die_showing
from .faults import Code, Fault
from .spelling import SEPARATORS, cells, narrow

KEYS = ("title", "top", "south", "flag", "total")
# The possessive *+ gives nothing back, so a long line is read once.
_ENTRY = re.compile(r'[\s,;|]*+(?:""[\s,;|]++)*("?)([^\W\d_][\w -]*+)("?) *+([:=\t,;|]|\Z)')
_SQUARES_ONLY = re.compile(r"[sf1-6 ]+", re.IGNORECASE)


def entry(line: str) -> tuple[str, str] | None:
    """The key and value of a header line, or None for any other line."""
    found = _ENTRY.match(narrow(line))
    if not found:
        return None
    opening, key, closing, joint = found.groups()
    key = key.rstrip().lower()
    if not joint:
        return (key, "") if key in KEYS else None
    # A title keeps its full-width forms.
    typed = line if key == "title" else found.string
    value = typed[found.end() :]
    if joint in SEPARATORS:
        if len(key.split()[0]) == 1 or _SQUARES_ONLY.fullmatch(key):
            return None
        separator = typed[found.end() - 1]
        filled = [cell for cell in cells(value, separator) if cell]
        if not filled and key not in KEYS:
            # A spreadsheet pads every line with empty cells, which make no key of "My board".
            return None
        return key, f"{separator} ".join(filled)
    if opening and not closing:
        # A spreadsheet quotes "title: A, b" as one cell, or "title:" and its value as two.
        value = value.lstrip()
        value = value[1:] if re.match(r'"[\t,;|]', value) else f'"{value}'
    return key, unwrapped(value)


def unwrapped(text: str) -> str:
    """Text without the empty cells around it, or the quotes that made it one cell."""
    text = re.sub(r'^[\s,;|]*(?:""[\s,;|]+)*', "", text)
    parts = re.split(r"([\t,;|])", text)
    while len(parts) > 1 and parts[-1].strip() in ("", '""'):
        del parts[-2:]
    text = "".join(parts).strip()
    return text[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', text) else text


@dataclass
class Header:
    """Collects header lines, noting each fault and carrying on."""

    faults: list[Fault] = field(default_factory=list)
    _entries: dict[str, tuple[int, str]] = field(default_factory=dict)

    def add(self, line: int, key: str, value: str) -> None:
        if key not in KEYS:
            self.faults.append(Fault("unknown_key", {"typed": key, "keys": KEYS}, line))
        elif key in self._entries:
            first = self._entries[key][0]
            self.faults.append(Fault("key_given_twice", {"key": key, "first_line": first}, line))
        else:
            self._entries[key] = line, value

    def title(self) -> str:
        line, value = self._entries.get("title", (0, ""))
        title = plain(value)
        if len(title) > limits.TITLE:
            self.faults.append(Fault("title_too_long", {"count": len(title), "most": limits.TITLE}, line))
        return title[: limits.TITLE]

    def die(self) -> Die:
        top, south = self._number("top", 6), self._number("south", 6)
        die = die_showing(top, south)
        if not die:
            code: Code = "same_faces" if top == south else "opposite_faces"
            line = max(self._entries["top"][0], self._entries["south"][0])
            self.faults.append(Fault(code, {"top": top, "south": south}, line))
        return die or Die()

    def flag_face(self) -> int | None:
        if self._entries.get("flag", (0, ""))[1].lower() == "any":
            return None
        return self._number("flag", 6, "bad_flag_face")

    def total(self) -> int | None:
        return self._number("total", limits.TOTAL)

    def _number(self, key: str, most: int, if_bad: Code = "bad_number") -> int | None:
        line, value = self._entries.get(key, (0, ""))
        if not value:
            return None
        whole = re.fullmatch(r"0*([0-9]{1,3})(?:[.,]0{1,2})?", value)
        if whole and 1 <= int(whole[1]) <= most:
            return int(whole[1])
        self.faults.append(Fault(if_bad, {"key": key, "most": most, "typed": value}, line))
        return None

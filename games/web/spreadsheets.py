"""Writes CSV in which people's words stay text."""

import csv
import io
import re
from collections.abc import Iterable

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# Anything that does not open with a letter may be read as a formula, number or date. So may these.
_NOT_TEXT = re.compile(rf"[\W\d_].*|true|false|{_MONTH}\W*\d[\W\d]*", re.IGNORECASE)


def as_text(words: str) -> str:
    return f"'{words}" if _NOT_TEXT.fullmatch(words) else words


def csv_of(rows: Iterable[Iterable[object]]) -> str:
    """The byte-order mark tells Excel that this is UTF-8. Quoting keeps a semicolon from starting a cell."""
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(rows)
    return f"\ufeff{file.getvalue()}"

"""Writes results as CSV in which every title stays text."""

import csv
import io
import re

from games.players.account_data import Result

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# Anything that does not open with a letter may be read as a formula, number or date. So may these.
_NOT_TEXT = re.compile(rf"[\W\d_].*|true|false|{_MONTH}\W*\d[\W\d]*", re.IGNORECASE)


def as_text(title: str) -> str:
    return f"'{title}" if _NOT_TEXT.fullmatch(title) else title


def as_csv(results: list[Result]) -> str:
    """The byte-order mark tells Excel that this is UTF-8. Quoting keeps a semicolon from starting a cell."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(["time (UTC)", *Result._fields[1:]])
    for result in results:
        at, *rest = result._replace(title=as_text(result.title), seats=as_text(result.seats))
        writer.writerow([f"{at:%Y-%m-%d %H:%M:%S}", *rest])
    return f"\ufeff{file.getvalue()}"

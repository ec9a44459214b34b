"""Writes results as CSV in which every title stays text."""

from games.players.account_data import Result
from games.web.spreadsheets import as_text, csv_of


def as_csv(results: list[Result]) -> str:
    return csv_of([["time (UTC)", *Result._fields[1:]], *map(_row, results)])


def _row(result: Result) -> list[object]:
    at, *rest = result._replace(title=as_text(result.title), seats=as_text(result.seats))
    return [f"{at:%Y-%m-%d %H:%M:%S}", *rest]

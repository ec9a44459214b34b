"""A result of any game, as a row of the spreadsheet that a player can download."""

from datetime import datetime
from typing import NamedTuple


class Result(NamedTuple):
    at: datetime
    game: str
    title: str
    stars: int | None = None
    rolls: int | None = None
    hints: int | None = None
    score: int | None = None

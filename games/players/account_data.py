"""What each app's `account_data` module offers. `dicesite.accounts.account_data` calls them all."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple, Protocol

from .models import Player, Standing


class Result(NamedTuple):
    """A result of any game, as a row of the spreadsheet that a player can download."""

    at: datetime
    game: str
    title: str
    stars: int | None = None
    rolls: int | None = None
    hints: int | None = None
    score: int | None = None
    seats: str = ""
    coached: bool | None = None
    address: str = ""


class AccountData(Protocol):
    """Whatever changes rows is called with the player locked."""

    def merge(self, guest: Player, player: Player) -> None: ...
    def export(self, player: Player) -> dict[str, Any]: ...
    def results(self, player: Player) -> Iterator[Result]: ...
    def erase(self, player: Player) -> None: ...
    def rebuild(self, players: list[Player]) -> Iterator[Standing]:
        """Works the stored figures out again from routes and logs, and gives the standings that follow."""

"""What a live game's pages show besides the table: who sits where, the places at the end, and a player's list."""

import zlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from games.engines import five_dice
from games.engines.five_dice import Level
from games.engines.five_dice.game import read_action
from games.engines.five_dice.review import review
from games.five_dice.models import Game, GameSeat, Removal
from games.five_dice.services.gathering import FEWEST_SEATS, MOST_SEATS, UNNAMED_HOST
from games.five_dice.table_file import TABLE
from games.players.models import Player


class RosterLine(NamedTuple):
    seat: GameSeat
    name: str
    is_you: bool
    is_host: bool


class Placing(NamedTuple):
    """`luck` and `mistakes` are None until the whole-game table is ready."""

    place: int
    seat: GameSeat
    name: str
    total: int
    luck: float | None
    mistakes: float | None


class OpenGame(NamedTuple):
    game: Game
    waits_for_you: bool
    says: str


@dataclass
class LivePresenter:
    game: Game
    viewer: Player | None
    levels = [(level.value, level.title()) for level in Level]

    @cached_property
    def mine(self) -> list[GameSeat]:
        return self.game.seats_of(self.viewer)

    @property
    def own_numbers(self) -> str:
        return " ".join(str(seat.number) for seat in self.mine)

    @property
    def is_host(self) -> bool:
        return self.game.gathering and self.game.host in self.mine

    @property
    def host_name(self) -> str:
        host = self.game.host
        return self.game.seats[host.number].name if host else ""

    @property
    def host_is_unnamed(self) -> bool:
        return bool(self.game.host and self.game.host.name == UNNAMED_HOST)

    @cached_property
    def removals(self) -> list[Removal]:
        if not self.game.gathering:
            return []
        return list(self.game.removals.select_related("player").order_by("pk"))

    @property
    def is_kept_out(self) -> bool:
        return any(removal.player == self.viewer for removal in self.removals)

    @property
    def is_full(self) -> bool:
        return len(self.game.rows) >= MOST_SEATS

    @property
    def may_start(self) -> bool:
        return len(self.game.rows) >= FEWEST_SEATS

    @property
    def is_stood_in(self) -> bool:
        return any(seat.stood_in for seat in self.mine)

    @property
    def may_call_stand_in(self) -> bool:
        game = self.game
        if not game.overdue or game.computer_to_move or game.rows[game.now.seat] in self.mine:
            return False
        return any(not seat.stood_in for seat in self.mine)

    @property
    def roster(self) -> list[RosterLine]:
        seats = zip(self.game.rows, self.game.seats, strict=True)
        return [RosterLine(row, seat.name, row in self.mine, row == self.game.host) for row, seat in seats]

    @property
    def placings(self) -> list[Placing]:
        game, table, found = self.game, TABLE.if_ready(), []
        for row, seat, total, place in zip(game.rows, game.seats, game.totals, game.now.places, strict=True):
            luck, mistakes = _split(table, len(game.rows), game.log, row.number) if table else (None, None)
            found.append(Placing(place, row, seat.name, total, luck, mistakes))
        return sorted(found, key=lambda placing: placing.place)

    @cached_property
    def stamp(self) -> str:
        """Changes whenever this viewer has something new to see: `own seats-layout.rematch.content`."""
        game = self.game
        layout: list[object] = [seat.pk for seat in self.mine]
        if not game.has_begun:
            layout += [game.state, self.is_host, self.is_full and not self.mine, self.is_kept_out]
        listed = [row.pk for row in game.rows], [removal.pk for removal in self.removals]
        content = game.version, game.state, game.seats, listed, self.may_call_stand_in
        return f"{len(self.mine)}-{_digest(layout)}.{game.rematch_id or 0}.{_digest(content)}"

    def has_same_layout(self, seen: str) -> bool:
        return seen.split(".")[0] == self.stamp.split(".")[0]

    def has_lost_seat(self, seen: str) -> bool:
        return not self.mine and not seen.startswith("0-")

    def knew_of_rematch(self, seen: str) -> bool:
        return seen.split(".")[1:2] == self.stamp.split(".")[1:2]


def open_games(player: Player) -> list[OpenGame]:
    """Those that wait for the player first, and then the latest."""
    games = Game.objects.open_with_friends().sat_at_by(player).with_seats().order_by("-updated", "-pk")
    return sorted((_listed(game, player) for game in games), key=lambda each: not each.waits_for_you)


def _listed(game: Game, player: Player) -> OpenGame:
    live = LivePresenter(game, player)
    if game.gathering:
        ready = live.is_host and live.may_start
        return OpenGame(game, ready, "Ready for you to start" if ready else "Waiting to begin")
    if live.is_stood_in:
        return OpenGame(game, True, "A computer is playing your seat")
    if game.rows[game.now.seat] in live.mine:
        return OpenGame(game, True, f"Your turn, {game.now.turn} of 13")
    return OpenGame(game, False, f"Waiting for {game.seats[game.now.seat].name}, turn {game.now.turn} of 13")


@lru_cache(maxsize=256)
def _split(table: five_dice.Table, seats: int, log: str, seat: int) -> tuple[float, float]:
    """Every screen asks for these at the same moment."""
    found = review(table, seats, map(read_action, log.splitlines()), seat)
    return found.luck, found.mistakes


def _digest(facts: object) -> str:
    return f"{zlib.crc32(repr(facts).encode()):x}"

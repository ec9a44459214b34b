"""Games on one device. Every change names the version that it was made on, so none happens twice."""

from typing import Any, NamedTuple

from django.db import connection
from django.utils import timezone

from games.engines import five_dice
from games.five_dice import standings
from games.five_dice.models import Game, Seat, is_shared
from games.five_dice.table_file import TABLE
from games.players.limits import HOUR, Limit
from games.players.models import Player

from . import ranking, turns

NEW_GAMES = Limit("new games", 120, HOUR)
# Every move runs this.
_STORE_LOG = """
    UPDATE five_dice_game SET log = %(log)s, version = %(version)s, updated = %(updated)s
    WHERE id = %(game)s AND player_id = %(player)s AND state = 'playing'
    AND version = %(read_version)s AND (coached_at IS NOT NULL) = %(read_coached)s
"""


class Revision(NamedTuple):
    """A game as it was read. A change is stored only while the row is still so."""

    version: int
    coached: bool


class InProgress(Exception):
    """Starting would mean giving up a game that the player has not agreed to lose."""


def start(player: Player, seats: list[Seat], giving_up: list[str]) -> Game:
    """A player has one game of their own open, and one shared. Else a blunder could be parked for ever."""
    with player.locked():
        NEW_GAMES.spend(player.pk)
        earlier = list(player.games.in_progress().of_kind(seats).select_for_update())
        if any(game.version and game.slug not in giving_up for game in earlier):
            raise InProgress
        for game in earlier:
            if not game.version and game.seats == seats:  # a double click
                return game
            _give_up(player, game)
        return player.games.create(seating=seats, shared=is_shared(seats))


def roll(player: Player, game: Game, held: list[int]) -> None:
    read = _revision_in_play(game)
    turns.roll(game, held)
    _save(player, game, read)


def fill(player: Player, game: Game, box: five_dice.Box) -> None:
    read = _revision_in_play(game)
    turns.fill(game, box)
    _save(player, game, read)


def resume_computers(player: Player, game: Game) -> None:
    read = _revision_in_play(game)
    turns.play_computers(game)
    _save(player, game, read)


def mark_coached(player: Player, game: Game) -> None:
    if not game.coached:
        read = _revision_in_play(game)
        game.coached_at = game.version
        _save_and_rank(player, game, read)


def set_coach_afterwards(player: Player, game: Game, speaks: bool) -> None:
    if speaks:
        mark_coached(player, game)
    game.coach_afterwards = speaks
    player.games.filter(pk=game.pk).update(coach_afterwards=speaks)


def _give_up(player: Player, game: Game) -> None:
    read = _revision_in_play(game)
    game.state, game.updated = Game.State.ABANDONED, timezone.now()
    _save_and_rank(player, game, read)


def _revision_in_play(game: Game) -> Revision:
    turns.check_playing(game)
    return Revision(game.version, game.coached)


def _save(player: Player, game: Game, read: Revision) -> None:
    if game.playing:
        _store_log(player, game, read)
    else:
        _save_and_rank(player, game, read)


def _save_and_rank(player: Player, game: Game, read: Revision) -> None:
    """For a change that ends the player's own decisions: the finish, giving up or asking the coach."""
    if not game.rows:  # a restore has removed the game
        raise turns.Stale
    seat = game.rows[0]
    seat.closed_at = seat.closed_at or timezone.now()
    if seat.own_until is None:
        seat.own_until = game.coached_at
    standings.judge(seat, TABLE.if_ready())
    with player.locked():
        _store_log(player, game, read)
        game.save(update_fields=["state", "coached_at", "score", "totals"])
        ranking.store(seat)
        standings.post_seats(player, [seat])


def _store_log(player: Player, game: Game, read: Revision) -> None:
    values: dict[str, Any] = {
        "game": game.pk,
        "player": player.pk,
        "log": game.log,
        "version": game.version,
        "updated": connection.ops.adapt_datetimefield_value(game.updated),
        "read_version": read.version,
        "read_coached": read.coached,
    }
    with connection.cursor() as cursor:
        cursor.execute(_STORE_LOG, values)
        if not cursor.rowcount:
            raise turns.Stale

"""Moves a stored game on. Every change names the version that it was made on, so none happens twice."""

from typing import Any, NamedTuple

from django.db import connection
from django.utils import timezone

from games.engines import five_dice
from games.engines.five_dice import Level, computers, fair_dice
from games.players.limits import HOUR, Limit
from games.players.models import Player

from . import standings
from .models import Game, Seat, is_shared
from .table_file import TABLE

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


class Stale(Exception):
    """The game has moved on since the page was drawn."""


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
    _check_a_person_is_to_move(game)
    game.append(game.now.roll(held, fair_dice.source(game.secret)))
    _save(player, game, read)


def fill(player: Player, game: Game, box: five_dice.Box) -> None:
    read = _revision_in_play(game)
    _check_a_person_is_to_move(game)
    game.append(five_dice.Fill(box))
    _play_computers(game)
    _save(player, game, read)


def resume_computers(player: Player, game: Game) -> None:
    read = _revision_in_play(game)
    _play_computers(game)
    _save(player, game, read)


def mark_coached(player: Player, game: Game) -> None:
    if not game.coached:
        read = _revision_in_play(game)
        game.coached_at = game.version
        _save_and_rank(player, game, read)


def _give_up(player: Player, game: Game) -> None:
    read = _revision_in_play(game)
    game.state, game.updated = Game.State.ABANDONED, timezone.now()
    _save_and_rank(player, game, read)


def _revision_in_play(game: Game) -> Revision:
    if not game.playing:
        raise five_dice.Refused("The game is over.")
    return Revision(game.version, game.coached)


def _check_a_person_is_to_move(game: Game) -> None:
    if game.computer_to_move:
        raise five_dice.Refused(f"It is {game.seats[game.now.seat].name}’s turn.")


def _play_computers(game: Game) -> None:
    """Stops at a person's turn, or at Master's while its table is being built."""
    while level := game.computer_to_move:
        table = TABLE.if_ready() if level == Level.MASTER else None
        if level == Level.MASTER and not table:
            return
        for action in computers.play_turn(level, game.now, fair_dice.source(game.secret), game.fingerprint, table):
            game.append(action)


def _save(player: Player, game: Game, read: Revision) -> None:
    if game.playing:
        _store_log(player, game, read)
    else:
        _save_and_rank(player, game, read)


def _save_and_rank(player: Player, game: Game, read: Revision) -> None:
    """For a change that ends the player's own decisions: the finish, giving up or asking the coach."""
    game.closed_at = game.closed_at or timezone.now()
    standings.judge(game, TABLE.if_ready())
    with player.locked():
        _store_log(player, game, read)
        game.save()
        standings.post_games(player, [game])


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
            raise Stale

"""Every move, in every kind of game, by a person or a computer. Each is made on one version, so none happens twice."""

from collections.abc import Callable
from typing import Any

from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engines.five_dice import Action, Box, Cause, Fill, Level, Refused, computers
from games.five_dice import names, secrecy
from games.five_dice.models import Game
from games.five_dice.table_file import TABLES
from games.players.models import Player

from . import telling
from .changes import editing

_STORE_LOG = """
    UPDATE five_dice_game SET log = %(log)s, version = %(version)s, updated = %(updated)s
    WHERE slug = %(slug)s AND state = 'playing' AND version = %(read_version)s AND changes = %(changes)s
"""


class Stale(Exception):
    """The game has moved on since the page was drawn."""


class Declined(Exception):
    """The rules allow it, but this player may not do it now. It holds a sentence for them."""


def roll(player: Player, game: Game, held: list[int]) -> None:
    def play() -> None:
        check_turn(player, game)
        _append(game, game.now.roll(held, secrecy.dice_of(game)))

    _make(player, game, play)


def fill(player: Player, game: Game, box: Box) -> None:
    def play() -> None:
        check_turn(player, game)
        _append(game, Fill(box))
        play_computers(game)

    _make(player, game, play)


def resume_computers(player: Player, game: Game) -> None:
    def play() -> None:
        check_playing(game)
        play_computers(game)

    _make(player, game, play)


def play_computers(game: Game) -> None:
    """In memory. Stops at a person's turn, or at Master's while its table is being built."""
    while (level := game.computer_to_move) and not game.is_paused:
        table = TABLES[game.rules].points.if_ready() if level == Level.MASTER else None
        if level == Level.MASTER and not table:
            return
        for action in computers.play_turn(level, game.now, secrecy.dice_of(game), secrecy.fingerprint(game), table):
            _append(game, action)


def play_out(game: Game, level: Level) -> None:
    """In memory. A computer plays all that is left of a game of one seat."""
    while game.playing:
        for action in computers.play_turn(level, game.now, secrecy.dice_of(game), secrecy.fingerprint(game), None):
            _append(game, action)


def check_playing(game: Game) -> None:
    if game.gathering:
        raise Declined(_("The game has not begun."))
    if not game.playing:
        raise Refused(Cause.GAME_OVER)


def check_turn(player: Player, game: Game) -> None:
    check_playing(game)
    if not game.is_turn_of(player):
        raise Declined(_("It is %(name)s’s turn.") % {"name": names.at_the_table(game)[game.now.seat]})


def check_version(game: Game, version: int) -> None:
    if game.version != version:
        raise Stale


def _make(player: Player, game: Game, play: Callable[[], None]) -> None:
    """An ordinary move takes no lock. One that ends the game, makes news or meets a change is made again locked."""
    version = game.version
    play()
    if game.playing and not telling.missing(game, player) and _store_if_unchanged(game, version):
        return
    with editing(player, game):
        check_version(game, version)
        play()


def _append(game: Game, action: Action) -> None:
    game.now = game.now.after(action)
    game.log += f"{action}\n"
    game.version += 1
    game.updated = timezone.now()
    if game.now.over:
        game.state = Game.State.FINISHED


def _store_if_unchanged(game: Game, read_version: int) -> bool:
    values: dict[str, Any] = {
        "slug": game.slug,
        "log": game.log,
        "version": game.version,
        "updated": connection.ops.adapt_datetimefield_value(game.updated),
        "read_version": read_version,
        "changes": game.changes,
    }
    with connection.cursor() as cursor:
        cursor.execute(_STORE_LOG, values)
        return bool(cursor.rowcount)

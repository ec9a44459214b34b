"""Moves a stored game on. Every change names the version that it was made on, so none happens twice."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.utils import timezone

from games.engines import five_dice
from games.engines.five_dice import Level, computers, fair_dice
from games.players.limits import HOUR, Limit
from games.players.models import Player
from games.players.plain_sql import changes_a_row

from . import standings
from .models import Game, Seat
from .table_file import TABLE

NEW_GAMES = Limit("new games", 120, HOUR)
_STORE = """
    UPDATE five_dice_game SET log = %s, version = %s, updated = %s
    WHERE id = %s AND player_id = %s AND version = %s AND COALESCE(coached_at, -1) = %s AND state = 'playing'
"""


class Stale(Exception):
    """The game has moved on since the page was drawn."""


class InProgress(Exception):
    """Starting would mean giving up these games."""

    def __init__(self, games: list[Game]) -> None:
        self.games = games


def start(player: Player, seats: list[Seat], giving_up: list[str]) -> Game:
    """A player has one game of their own open, and one shared. Else a blunder could be parked for ever."""
    shared = len(seats) > 1 and not seats[1].level
    with player.locked():
        NEW_GAMES.spend(player.pk)
        earlier = list(player.games.in_progress().filter(shared=shared).select_for_update())
        begun = [game for game in earlier if game.version]
        if any(game.slug not in giving_up for game in begun):
            raise InProgress(begun)
        for game in earlier:
            if not game.version and game.seats == seats:  # a double click
                return game
            _give_up(player, game)
        return player.games.create(seating=seats, shared=shared)


def roll(player: Player, game: Game, held: list[int]) -> None:
    with _changing(player, game):
        _check_a_person_is_to_move(game)
        game.append(game.now.roll(held, fair_dice.source(game.secret)))


def fill(player: Player, game: Game, box: five_dice.Box) -> None:
    with _changing(player, game):
        _check_a_person_is_to_move(game)
        game.append(five_dice.Fill(box))
        _play_computers(game)


def resume_computers(player: Player, game: Game) -> None:
    with _changing(player, game):
        _play_computers(game)


def mark_coached(player: Player, game: Game) -> None:
    if not game.coached:
        with _changing(player, game):
            game.coached_at = game.version


def _give_up(player: Player, game: Game) -> None:
    with _changing(player, game):
        game.state, game.updated = Game.State.ABANDONED, timezone.now()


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


@contextmanager
def _changing(player: Player, game: Game) -> Iterator[None]:
    """Stores what the block does to the game, unless another request changed it first."""
    if not game.playing:
        raise five_dice.Refused("The game is over.")
    as_read = game.pk, player.pk, game.version, -1 if game.coached_at is None else game.coached_at
    yield
    ranks = not game.playing or (game.coached and not game.closed_at)
    if ranks:
        game.closed_at = game.closed_at or timezone.now()
        standings.judge(game, TABLE.if_ready())
    with player.locked() if ranks else nullcontext():
        if not changes_a_row(_STORE, game.log, game.version, game.updated, *as_read):
            raise Stale
        if ranks:
            game.save()
            standings.post_game(player, game)

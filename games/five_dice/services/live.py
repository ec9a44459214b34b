"""Live games once they have begun: moves, stand-ins and closing. Each change holds the game's row."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.engines import five_dice
from games.five_dice.models import Game, GameSeat
from games.five_dice.table_file import TABLE
from games.players.models import Player
from games.web.errors import Problem

from . import ranking, turns

IDLE = timedelta(days=30)


def roll(player: Player, game: Game, held: list[int]) -> None:
    with _moving(player, game):
        turns.roll(game, held)


def fill(player: Player, game: Game, box: five_dice.Box) -> None:
    with _moving(player, game):
        turns.fill(game, box)


def resume_computers(player: Player, game: Game) -> None:
    with editing(player, game):
        play_on(game)


def stand_in(player: Player, game: Game, version: int) -> None:
    """Lets a computer play the seat that everyone is waiting for."""
    with editing(player, game):
        turns.check_playing(game)
        if game.version != version:
            raise turns.Stale
        if all(seat.stood_in for seat in game.seats_of(player)):
            raise five_dice.Refused("Only someone who is playing can do that.")
        if not game.overdue or game.computer_to_move:
            raise five_dice.Refused("A player has two minutes for a move, before a computer can play for them.")
        _hand_to_computer(game.rows[game.now.seat])
        play_on(game)


def take_back(player: Player, game: Game) -> None:
    with editing(player, game):
        turns.check_playing(game)
        for seat in game.seats_of(player):
            if seat.stood_in:
                seat.stood_in = seat.left = False
                seat.save(update_fields=["stood_in", "left"])
                if game.now.seat == seat.number:
                    game.updated = timezone.now()
        play_on(game)


def give_up_seats(game: Game, seats: list[GameSeat]) -> None:
    """Call inside `editing`. The game closes when the last person leaves."""
    for seat in seats:
        seat.left, seat.here_until = True, None
        seat.save(update_fields=["left", "here_until"])
        _hand_to_computer(seat)
    if all(seat.level or seat.left for seat in game.rows):
        game.state = Game.State.ABANDONED
    play_on(game)


def play_on(game: Game) -> None:
    """Computers wait while no person is playing, so that whoever comes back still finds a game."""
    if not all(seat.played_by for seat in game.rows):
        turns.play_computers(game)


def note_presence(player: Player, game: Game, here: bool) -> None:
    seats = game.seats_of(player)
    until = timezone.now() + GameSeat.PRESENCE if here else None
    GameSeat.objects.filter(pk__in=[seat.pk for seat in seats]).update(here_until=until)
    if any(seat.is_here != here for seat in seats):
        announce_change(game)


def announce_change(game: Game) -> None:
    Game.objects.filter(pk=game.pk).update(changes=F("changes") + 1)


def close_idle_games() -> None:
    for game in Game.objects.open_with_friends().filter(updated__lt=timezone.now() - IDLE)[:500]:
        with transaction.atomic():
            game.reread()
            if not game.has_ended and game.updated < timezone.now() - IDLE:
                game.state = Game.State.ABANDONED
                save(game)


@contextmanager
def editing(player: Player, game: Game) -> Iterator[None]:
    """The block gets the game as it now stands, with nobody else changing it."""
    with player.locked():
        try:
            game.reread()
        except Game.DoesNotExist as error:
            raise Problem("This game has been closed.", 404) from error
        yield
        save(game)
    for seat in game.rows:
        if seat.closed_at and seat.decisions is None:
            ranking.rank(seat, TABLE.if_ready())


def save(game: Game) -> None:
    """Also closes each seat whose player has no more decisions of their own to make."""
    game.changes += 1
    game.save()
    for seat in game.rows:
        if seat.player_id and not seat.closed_at and (game.has_ended or seat.own_until is not None):
            seat.closed_at = timezone.now()
            seat.save(update_fields=["closed_at"])


@contextmanager
def _moving(player: Player, game: Game) -> Iterator[None]:
    read = game.version
    with editing(player, game):
        turns.check_playing(game)
        if game.version != read:
            raise turns.Stale
        if game.rows[game.now.seat].player_id != player.pk:
            raise turns.not_your_turn(game)
        yield


def _hand_to_computer(seat: GameSeat) -> None:
    """A card that is full already stays its player's own work."""
    seat.stood_in = True
    if seat.own_until is None and seat.game.now.cards[seat.number].open_boxes:
        seat.own_until = seat.game.version
    seat.save(update_fields=["stood_in", "own_until"])

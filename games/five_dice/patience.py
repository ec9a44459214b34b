"""How long the people at a live game wait for one of them, and who may then go on without them.

The services that act and the pages that offer it both ask here.
"""

from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from games.players.models import Player

from .models import Game, Seat


class Patience(NamedTuple):
    """How long until a player is warned, until a stand-in can be called, and until the host's wait to start is over."""

    warning: timedelta
    stand_in: timedelta
    start: timedelta


# A hidden tab looks for news only once a minute, and it too must be warned in time. A minute also lets a host go to
# another app and send the link.
NOW = Patience(warning=timedelta(minutes=1), stand_in=timedelta(minutes=2), start=timedelta(minutes=1))
OVER_DAYS = Patience(warning=timedelta(days=2), stand_in=timedelta(days=3), start=timedelta(days=1))


def may_call_stand_in(player: Player | None, game: Game) -> bool:
    return is_overdue(game) and is_kept_waiting(player, game)


def is_kept_waiting(player: Player | None, game: Game) -> bool:
    return any(seat.belongs_to(player) for seat in _kept_waiting(game))


def awaited(game: Game) -> Seat | None:
    """The person for whom other people wait: to start the game, or to move."""
    if game.gathering:
        return game.host if len({seat.player_id for seat in game.seats if seat.player_id}) > 1 else None
    return game.seat_to_move if _kept_waiting(game) else None


def is_warned(player: Player | None, game: Game) -> bool:
    """Whether someone can call a stand-in for this player, or soon will."""
    return game.is_turn_of(player) and _waited(game) >= _of(game).warning and bool(_kept_waiting(game))


def is_overdue(game: Game) -> bool:
    return _waited(game) >= _of(game).stand_in


def may_start(player: Player | None, game: Game) -> bool:
    """The host may, and so may anyone once all the people before them have been away for a while."""
    if not game.gathering:
        return False
    for seat in game.seats:
        if seat.belongs_to(player):
            return True
        if not seat.level and not _has_gone(seat):
            return False
    return False


def _kept_waiting(game: Game) -> list[Seat]:
    """The people who are still playing, while another person is to move."""
    if not game.live or not game.playing or game.computer_to_move:
        return []
    return [seat for seat in game.seats if not seat.played_by and seat.player_id != game.seat_to_move.player_id]


def _of(game: Game) -> Patience:
    return OVER_DAYS if game.is_slow else NOW


def _waited(game: Game) -> timedelta:
    return timezone.now() - game.updated


def _has_gone(seat: Seat) -> bool:
    return not seat.here_until or timezone.now() - seat.here_until >= _of(seat.game).start

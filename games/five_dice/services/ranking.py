"""Stores how a closed seat did, and posts it to the tables."""

from django.db import transaction

from games.engines.five_dice import Table
from games.five_dice import standings
from games.five_dice.models import Game, GameSeat
from games.players.models import Player

RESULT = ["own_until", "closed_at", "score", "decisions", "points_lost"]
_REPEATED_ON_GAME = ["closed_at", "decisions", "points_lost"]


def rank(seat: GameSeat, table: Table | None) -> None:
    """In a transaction of its own, since each seat of a live game has another player to lock."""
    standings.judge(seat, table)
    with transaction.atomic():
        # A guest may have signed in meanwhile. The seat is then still unjudged, and the task finds it.
        if seat.player_id and (player := Player.lock(seat.player_id)):
            store(seat)
            standings.post_seats(player, [seat])


def store(seat: GameSeat) -> None:
    seat.save(update_fields=RESULT)
    if not seat.game.live:
        Game.objects.filter(pk=seat.game_id).update(**{name: getattr(seat, name) for name in _REPEATED_ON_GAME})

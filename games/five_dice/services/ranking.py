"""Judges a closed seat's decisions, and posts it to the tables."""

from django.db import transaction

from games.engines.five_dice import Table
from games.five_dice import logs, standings
from games.five_dice.models import Seat
from games.players.models import Player


def judge(seat: Seat, table: Table) -> None:
    """In memory: what its player's own decisions cost. Only the Classic card's count."""
    game = seat.game
    if not game.is_classic:
        seat.decisions, seat.points_lost = 0, 0
        return
    found = logs.reviewed(table, len(game.seats), logs.up_to(game.log, seat.own_until), seat.number)
    seat.decisions, seat.points_lost = found.decisions, found.mistakes


def rank(seat: Seat, table: Table) -> None:
    judge(seat, table)
    with transaction.atomic():
        # A guest may have signed in meanwhile. The seat is then still unjudged, and the task finds it.
        if seat.player_id and (player := Player.lock(seat.player_id)):
            player.seats.filter(pk=seat.pk).update(decisions=seat.decisions, points_lost=seat.points_lost)
            standings.post_best(player, [seat])
            standings.post_accuracy(player)

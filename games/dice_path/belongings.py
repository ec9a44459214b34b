"""A player's Dice Path rows."""

from django.db.models import F, Model

from games.players.models import Player

from . import standings
from .models import Board, Progress

MODELS: tuple[type[Model], ...] = (Board, Progress)


def merge(guest: Player, player: Player) -> None:
    mine = {progress.board_id: progress for progress in player.progress.select_for_update()}
    for theirs in guest.progress.select_for_update().order_by("board_id"):
        if both := mine.get(theirs.board_id):
            both.absorb(theirs)
            both.save()
            theirs.delete()
            Board.objects.filter(pk=both.board_id).update(plays=F("plays") - 1)
    guest.progress.update(player=player)
    standings.post_all(player)

"""A player's Five Dice rows."""

from django.db.models import Model

from games.players.models import Player

from . import standings
from .models import Game

MODELS: tuple[type[Model], ...] = (Game,)


def merge(guest: Player, player: Player) -> None:
    if guest.games.update(player=player):
        standings.post_all(player)

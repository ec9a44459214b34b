"""A player's rows in the editor."""

from django.db.models import Model

from games.players.models import Player

from .models import Draft

MODELS: tuple[type[Model], ...] = (Draft,)


def merge(guest: Player, player: Player) -> None:
    guest.drafts.update(author=player)

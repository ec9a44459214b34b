"""A player's rows in the editor."""

from django.db.models import Model

from games.players.models import Player

from .models import Draft, Like, Report

MODELS: tuple[type[Model], ...] = (Draft, Like, Report)


def merge(guest: Player, player: Player) -> None:
    """Guests neither like nor report."""
    guest.drafts.update(author=player)

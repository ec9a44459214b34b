"""Asks every app to merge, export or erase one player's rows, in one transaction."""

from typing import Protocol

from django.db.models import Model

import editor.belongings
import games.dice_path.belongings
import games.five_dice.belongings
from games.players.models import Player


class Belongings(Protocol):
    MODELS: tuple[type[Model], ...]

    def merge(self, guest: Player, player: Player) -> None: ...


APPS: tuple[Belongings, ...] = (games.dice_path.belongings, games.five_dice.belongings, editor.belongings)


def merge(guest: Player, player: Player) -> None:
    with player.locked():
        # Two sign-ins from one browser may race here, and the second finds the guest gone.
        if Player.objects.select_for_update().filter(pk=guest.pk).first():
            for app in APPS:
                app.merge(guest, player)
            guest.delete()

"""A player's choice of alerts, and their browsers' subscriptions."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from games.players.account_data import Result
from games.players.models import Player, Standing

from . import choices
from .models import Choices


def merge(guest: Player, player: Player) -> None:
    """The account gains the kinds that the guest asked for, and keeps its own hour."""
    guest.subscriptions.update(player=player)
    theirs, own = (Choices.objects.filter(player=each).first() for each in (guest, player))
    if theirs and own:
        choices.save(player, push=sorted({*own.push, *theirs.push}))
    elif theirs:
        Choices.objects.filter(pk=theirs.pk).update(player=player)


def export(player: Player) -> dict[str, Any]:
    """A subscription's address and keys are left out, since they would let a reader of the file push to it."""
    browsers = [
        {"since": each.created, "service": urlsplit(each.endpoint).hostname}
        for each in player.subscriptions.order_by("pk")
    ]
    chosen = Choices.objects.filter(player=player).values("push", "mail", "hour", "time_zone").first()
    return {"alerts": chosen or {}, "alert_browsers": browsers}


def results(player: Player) -> Iterator[Result]:
    return iter(())


def erase(player: Player) -> None:
    player.subscriptions.all().delete()
    Choices.objects.filter(player=player).delete()


def rebuild(players: list[Player]) -> Iterator[Standing]:
    return iter(())

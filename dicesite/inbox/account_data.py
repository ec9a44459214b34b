"""A player's news and blocks."""

from collections.abc import Iterator
from typing import Any

from django.db.models import F

from games.players.account_data import Result
from games.players.models import Block, Player, Standing

from .presenters import lines_of


def merge(guest: Player, player: Player) -> None:
    """Signing in ends no block, whichever side of it the guest is on."""
    guest.notices.update(player=player)
    guest.notices_sent.update(sender=player)
    player.notices.filter(sender=F("player")).delete()
    Block.objects.between(guest, player).delete()
    guest.blocks.exclude(blocked__in=player.blocks.values("blocked")).update(player=player)
    guest.blocks_against.exclude(player__in=player.blocks_against.values("player")).update(blocked=player)


def export(player: Player) -> dict[str, Any]:
    """Who has blocked this player is not theirs to know."""
    return {
        "news": [
            {"at": line.at, "title": line.way.title, "says": line.way.says, "address": line.way.address}
            for line in lines_of(player, player.notices.in_the_inbox(), most=None)
        ],
        "blocked": [
            {"at": block.at, "name": block.blocked.public_name}
            for block in player.blocks.select_related("blocked").order_by("pk")
        ],
    }


def results(player: Player) -> Iterator[Result]:
    return iter(())


def erase(player: Player) -> None:
    for rows in (player.notices, player.notices_sent, player.blocks, player.blocks_against):
        rows.all().delete()


def rebuild(players: list[Player]) -> Iterator[Standing]:
    return iter(())

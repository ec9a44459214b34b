"""A player's sets, and their likes and reports of sets."""

from collections.abc import Iterator
from typing import Any

from django.db.models import F, Q

from editor.account_data import NO_REASON
from games.players.account_data import Result
from games.players.models import Player, Standing

from .models import BoardSet
from .services import wipe


def merge(guest: Player, player: Player) -> None:
    """Guests neither make, like nor report sets."""


def export(player: Player) -> dict[str, Any]:
    own = ("title", "note", "link_only", "in_order", "likes", "created", "hidden", "hidden_because")
    return {
        "sets": [
            {name: getattr(each, name) for name in own}
            | {"address": each.get_absolute_url()}
            | {"boards": [entry.board.get_absolute_url() for entry in each.entries.all()]}
            for each in player.sets.prefetch_related("entries__board").order_by("pk")
        ],
        "set_likes": list(player.likes.exclude(board_set=None).values("at", title=F("board_set__title"))),
        "set_reports": list(player.reports.exclude(board_set=None).values("at", "reason", title=F("board_set__title"))),
    }


def results(player: Player) -> Iterator[Result]:
    return iter(())


def withdraw_sets(player: Player) -> None:
    _lock_sets_of(player)
    wipe(player.sets.all())


def erase(player: Player) -> None:
    """Sets stay, unnamed, since others may have their links."""
    _lock_sets_of(player)
    BoardSet.objects.filter(liked_by__player=player).update(likes=F("likes") - 1)
    player.likes.exclude(board_set=None).delete()
    wipe(player.sets.filter(entries=None))
    player.sets.filter(hidden=True).update(hidden_because=NO_REASON)
    for board_set in player.sets.all():
        board_set.author = None
        board_set.save(update_fields=["author", "search_text"])


def rebuild(players: list[Player]) -> Iterator[Standing]:
    return iter(())


def _lock_sets_of(player: Player) -> None:
    BoardSet.objects.filter(Q(author=player) | Q(pk__in=player.likes.values("board_set"))).lock()

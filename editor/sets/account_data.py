"""A player's sets, and their likes and reports of sets."""

from collections.abc import Iterator
from typing import Any

from django.db.models import F, Q

from games.players.account_data import Result
from games.players.models import Player, Standing
from games.players.reasons import Reason, in_words

from .models import BoardSet
from .services import wipe


def merge(guest: Player, player: Player) -> None:
    """Guests neither make, like nor report sets."""


def export(player: Player) -> dict[str, Any]:
    own = ("title", "note", "link_only", "in_order", "likes", "created", "hidden")
    return {
        "sets": [
            {name: getattr(each, name) for name in own}
            | {"hidden_because": in_words(each.hidden_because), "address": each.get_absolute_url()}
            | {"boards": [entry.board.get_absolute_url() for entry in each.entries.all()]}
            for each in player.sets.prefetch_related("entries__board").order_by("pk")
        ],
        "set_likes": [
            {"at": like.at, "title": like.board_set.public_title}
            for like in player.likes.select_related("board_set")
            if like.board_set
        ],
        "set_reports": [
            {"at": report.at, "reason": report.reason, "title": report.board_set.public_title}
            for report in player.reports.select_related("board_set")
            if report.board_set
        ],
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
    player.sets.filter(hidden=True).update(hidden_because=Reason.UNKNOWN)
    for board_set in player.sets.all():
        board_set.author = None
        board_set.save(update_fields=["author", "search_text"])


def rebuild(players: list[Player]) -> Iterator[Standing]:
    return iter(())


def _lock_sets_of(player: Player) -> None:
    BoardSet.objects.filter(Q(author=player) | Q(pk__in=player.likes.values("board_set"))).lock()

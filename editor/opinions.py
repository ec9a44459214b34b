"""Likes and reports, whatever they are of. Call each with the player locked."""

from typing import Any

from django.db.models import F, Manager
from django.utils import timezone

from games.players.limits import HOUR, Limit
from games.players.models import Player

REPORTS = Limit("reports", 10, HOUR)
THANKS = "Thank you. Staff will look at it."


def record_like(player: Player, likes: Manager[Any], liked: bool, **about: Any) -> None:
    """`about` names the one thing liked, as in `board=board`. Its own count of likes is kept in step."""
    player.check_not_suspended()
    if liked:
        _, created = likes.get_or_create(player=player, **about)
        change = 1 if created else 0
    else:
        deleted, _ = likes.filter(player=player, **about).delete()
        change = -deleted
    [work] = about.values()
    type(work)._default_manager.filter(pk=work.pk).update(likes=F("likes") + change)
    work.refresh_from_db(fields=["likes"])


def record_report(player: Player, reports: Manager[Any], says: dict[str, str], **about: Any) -> None:
    """Reporting the same thing again rewrites the report, and reopens it."""
    player.check_not_suspended()
    REPORTS.spend(player.pk)
    reports.update_or_create({**says, "at": timezone.now(), "settled": False}, player=player, **about)

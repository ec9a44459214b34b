"""Liking and reporting a set."""

from django.db.models import F
from django.utils import timezone

from editor.gallery.services import REPORTS
from editor.sets.models import BoardSet, SetLike, SetReport
from games.players.models import Player
from games.web.errors import Problem


def set_like(player: Player, board_set: BoardSet, liked: bool) -> None:
    if board_set.author_id == player.pk:
        raise Problem("You cannot like your own set.", 403)
    if liked and not player.progress.finished().filter(board__entries__board_set=board_set).exists():
        raise Problem("Finish one of its boards first, and then you can like it.", 403)
    with player.locked():
        player.check_not_suspended()
        if liked:
            _, created = SetLike.objects.get_or_create(player=player, board_set=board_set)
            change = 1 if created else 0
        else:
            deleted, _ = player.set_likes.filter(board_set=board_set).delete()
            change = -deleted
        BoardSet.objects.filter(pk=board_set.pk).update(likes=F("likes") + change)
    board_set.refresh_from_db(fields=["likes"])


def report(player: Player, board_set: BoardSet, reason: str) -> None:
    with player.locked():
        player.check_not_suspended()
        REPORTS.spend(player.pk)
        latest = {"reason": reason, "at": timezone.now(), "settled": False}
        SetReport.objects.update_or_create(latest, player=player, board_set=board_set)

"""Liking and reporting a set."""

from editor.opinions import record_like, record_report
from editor.sets.models import BoardSet, SetLike, SetReport
from games.players.models import Player
from games.web.errors import Problem


def set_like(player: Player, board_set: BoardSet, liked: bool) -> None:
    if board_set.author_id == player.pk:
        raise Problem("You cannot like your own set.", 403)
    if liked and not player.progress.finished().filter(board__entries__board_set=board_set).exists():
        raise Problem("Finish one of its boards first, and then you can like it.", 403)
    with player.locked():
        record_like(player, SetLike.objects, liked, board_set=board_set)


def report(player: Player, board_set: BoardSet, reason: str) -> None:
    with player.locked():
        record_report(player, SetReport.objects, {"reason": reason}, board_set=board_set)

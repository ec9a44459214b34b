"""What changes a published board: likes, reports, corrections and hiding."""

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from editor.models import Like, Report
from editor.standings import post_author
from games.dice_path.models import Board
from games.players.limits import HOUR, Limit
from games.players.models import Player, lock_in_order
from games.web.errors import Problem

REPORTS = Limit("reports", 10, HOUR)


def set_like(player: Player, board: Board, liked: bool) -> None:
    if board.author_id == player.pk:
        raise Problem("You cannot like your own board.", 403)
    if not player.progress.finished_on(board).exists():
        raise Problem("Finish the board first, and then you can like it.", 403)
    with player.locked([board.author_id] if board.author_id else []) as present:
        if liked:
            _, created = Like.objects.get_or_create(player=player, board=board)
            change = 1 if created else 0
        else:
            deleted, _ = Like.objects.filter(player=player, board=board).delete()
            change = -deleted
        Board.objects.filter(pk=board.pk).update(likes=F("likes") + change)
        if board.author_id in present:
            post_author(present[board.author_id])
    board.refresh_from_db(fields=["likes"])


def report(player: Player, board: Board, reason: str) -> None:
    with player.locked():
        REPORTS.spend(player.pk)
        Report.objects.update_or_create({"reason": reason, "at": timezone.now()}, player=player, board=board)


def correct(board: Board, title: str, note: str, listed: bool) -> None:
    board.title, board.note, board.listed = title, note, listed
    board.save(update_fields=["title", "note", "listed", "search_text"])


@transaction.atomic
def set_hidden(boards: QuerySet[Board], hidden: bool) -> None:
    chosen = Board.objects.filter(pk__in=list(boards.values_list("pk", flat=True)))
    authors = lock_in_order(Player.objects.filter(boards__in=chosen).values_list("pk", flat=True), chosen)
    chosen.update(hidden=hidden)
    for author in authors.values():
        post_author(author)

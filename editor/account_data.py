"""A player's drafts, published boards, likes and reports."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.db.models import F

from games.dice_path.models import Board
from games.engines import dice_path
from games.players.account_data import Result
from games.players.models import Player, Standing
from games.players.reasons import Reason, in_words

from .models import Report
from .standings import AUTHORS, earned_by


def merge(guest: Player, player: Player) -> None:
    """Guests neither publish, like nor report."""
    guest.drafts.update(author=player)


def export(player: Player) -> dict[str, Any]:
    return {
        "drafts": [
            {"file": dice_path.write(draft.puzzle), "note": draft.note, "updated": draft.updated}
            | {"address": draft.get_absolute_url(), "solver": {job.kind: job.answer for job in draft.jobs.all()}}
            for draft in player.drafts.unpublished().prefetch_related("jobs")
        ],
        "boards": [
            {"file": dice_path.write(replace(board.puzzle, title=board.title)), "address": board.get_absolute_url()}
            | {name: getattr(board, name) for name in ("note", "created", "listed", "link_only", "plays", "likes")}
            | {"hidden": board.hidden, "hidden_because": in_words(board.hidden_because)}
            for board in player.boards.all()
        ],
        "likes": [
            {"at": like.at, "title": like.board.public_title}
            for like in player.likes.select_related("board")
            if like.board
        ],
        "reports": [
            {"at": report.at, "reason": report.reason, "title": report.board.public_title}
            for report in player.reports.select_related("board")
            if report.board
        ],
    }


def results(player: Player) -> Iterator[Result]:
    return iter(())


def withdraw_boards(player: Player) -> None:
    """Reports of them go too, since they may quote the erased words."""
    player.boards.update(listed=False, title="", note="")
    Report.objects.filter(board__author=player).delete()


def erase(player: Player) -> None:
    """Boards stay, unnamed, since other players' results are on them."""
    liked = Board.objects.filter(pk__in=player.likes.values("board"))
    authors = list(Player.objects.filter(pk__in=liked.values("author")))
    liked.update(likes=F("likes") - 1)
    for rows in (player.likes.exclude(board=None), player.reports, player.drafts):
        rows.all().delete()
    # The reason may name them. A suspended author's boards must not come back with the deletion, either.
    player.boards.filter(hidden=True).update(hidden_because=Reason.UNKNOWN)
    boards = list(player.boards.all())
    for board in boards:
        board.author = None
        board.refresh_search_text()
    Board.objects.bulk_update(boards, ["search_text"])
    player.boards.update(author=None)
    Standing.objects.filter(player__in=authors, table=AUTHORS).replace_with(earned_by(authors))


def rebuild(players: list[Player]) -> Iterator[Standing]:
    return earned_by(players)

"""What changes a published board: corrections and hiding."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from editor.services.publishing import twins_of, why_taken
from editor.standings import post_author
from games.dice_path.models import Board, Progress
from games.dice_path.standings import post_finishes
from games.players.models import Player
from games.web.errors import Problem


def correct(author: Player, board: Board, title: str, note: str, listed: bool) -> None:
    with author.locked(boards=author.boards.filter(pk=board.pk)):
        board.refresh_from_db()
        if listed and not board.listed and _has_listed_twin(board):
            raise Problem(_("Another board in the gallery has this layout now, so this one cannot be listed."), 409)
        board.title, board.note, board.listed = title, note, listed
        board.save(update_fields=["title", "note", "listed", "search_text"])


def make_public(author: Player, board: Board) -> None:
    """There is no way back to link only, which would take stars from other players."""
    with author.locked(boards=author.boards.filter(pk=board.pk)):
        author.check_not_suspended()
        if twin := twins_of(board.puzzle).findable().exclude(pk=board.pk).order_by("-listed", "pk").first():
            raise Problem(" ".join([why_taken(twin, author), _("This board stays by link only.")]), 409)
        board.link_only = False
        board.save(update_fields=["link_only"])
        post_author(author)
    for number in Progress.objects.finished_on(board).values_list("player", flat=True):
        with transaction.atomic():
            if finisher := Player.lock(number):
                post_finishes(finisher, list(finisher.progress.finished_on(board).select_related("board")))


def refresh_hidden(boards: QuerySet[Board], author: Player | None) -> None:
    """A board is hidden while staff have a reason against it or its author. Call with both locked.

    Someone else may have published its layout meanwhile. It then returns withdrawn, so that none is listed twice.
    """
    if author and author.suspended:
        boards.update(hidden=True)
    else:
        boards.exclude(hidden_because="").update(hidden=True)
        for board in boards.filter(hidden=True, hidden_because=""):
            board.hidden, board.listed = False, board.listed and not _has_listed_twin(board)
            board.save(update_fields=["hidden", "listed"])
    if author:
        post_author(author)


def _has_listed_twin(board: Board) -> bool:
    return not board.link_only and twins_of(board.puzzle).in_gallery().exclude(pk=board.pk).exists()

"""Making a set, and changing its words and its boards. Each change locks the author and then the set."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import Max
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from editor.sets.forms import NEW
from editor.sets.models import MOST_BOARDS, BoardSet, BoardSetQuerySet, Entry
from games.dice_path.models import Board
from games.players.limits import HOUR, Limit
from games.players.models import Player
from games.web.errors import Problem

from . import signals

NEW_SETS = Limit("new_sets", 30, HOUR, gettext_lazy("The limit is %(most)d new sets an hour."))
MOST_SETS = 100


def create(author: Player, **details: Any) -> BoardSet:
    with author.locked():
        author.check_not_suspended()
        if author.sets.count() >= MOST_SETS:
            raise Problem(
                _("The limit is %(most)d sets. Delete one first.") % {"most": MOST_SETS}, back=reverse("sets:index")
            )
        NEW_SETS.spend(author.pk)
        return BoardSet.objects.create(author=author, **details)


def describe(author: Player, board_set: BoardSet, title: str, note: str, link_only: bool, in_order: bool) -> None:
    with _changing(author, board_set):
        if not link_only and (secret := board_set.entries.filter(board__link_only=True).first()):
            raise Problem(
                _("“%(board)s” is by link only, so a public set cannot hold it.") % {"board": secret.board}, 409
            )
        board_set.title, board_set.note, board_set.link_only, board_set.in_order = title, note, link_only, in_order
        board_set.save()


def add(author: Player, board_set: BoardSet, board: Board) -> None:
    """At the end, unless it is there already."""
    with _changing(author, board_set):
        if board_set.entries.filter(board=board).exists():
            return
        if not board.may_join_sets_of(author):
            raise Problem(_("A set takes public boards, and your own that are by link only. That one is neither."), 403)
        if board.link_only and not board_set.link_only:
            raise Problem(
                _("“%(set)s” is public, so it cannot hold a board that is by link only.") % {"set": board_set}, 409
            )
        if board_set.entries.count() >= MOST_BOARDS:
            raise Problem(
                _("“%(set)s” is full. The limit is %(most)d boards a set.") % {"set": board_set, "most": MOST_BOARDS},
                409,
            )
        last = board_set.entries.aggregate(last=Max("position", default=0))["last"]
        board_set.entries.create(board=board, position=last + 1)


def add_to_chosen(author: Player, board: Board, chosen: str, new_title: str, link_only: bool = True) -> BoardSet:
    """`link_only` is the audience of a new set."""
    with author.locked():
        board_set = author.sets.filter(slug=chosen).first()
        if chosen == NEW:
            board_set = create(author, title=new_title, link_only=link_only)
        if not board_set:
            raise Problem(_("That set was deleted, or is not yours."), 404)
        add(author, board_set, board)
    return board_set


def remove(author: Player, board_set: BoardSet, board: Board) -> None:
    with _changing(author, board_set):
        take_out(board_set, board)


def take_out(board_set: BoardSet, board: Board) -> None:
    deleted, _ = board_set.entries.filter(board=board).delete()
    if deleted:
        signals.board_taken_out.send(BoardSet, board_set=board_set, board=board)


def move(author: Player, board_set: BoardSet, board: Board, place: int) -> None:
    """Places count from 1."""
    with _changing(author, board_set):
        moved = board_set.entries.filter(board=board).first()
        if not moved:
            raise Problem(_("That board was taken out of the set in another tab."), 409)
        entries = list(board_set.entries.exclude(pk=moved.pk))
        entries.insert(place - 1, moved)
        for position, entry in enumerate(entries, 1):
            entry.position = position
        Entry.objects.bulk_update(entries, ["position"])


def delete(author: Player, board_set: BoardSet) -> None:
    with author.locked():
        wipe(author.sets.filter(pk=board_set.pk))


def wipe(sets: BoardSetQuerySet) -> None:
    """The row stays without words or author, for the staff log. Its groups keep their results."""
    sets.lock()
    for board_set in sets:
        board_set.liked_by.all().delete()
        board_set.reports.all().delete()
        signals.about_to_be_deleted.send(BoardSet, board_set=board_set)
        board_set.entries.all().delete()
        board_set.author, board_set.title, board_set.note = None, "", ""
        board_set.deleted, board_set.link_only, board_set.likes = True, True, 0
        board_set.save()


def refresh_hidden(sets: BoardSetQuerySet, author: Player | None) -> None:
    """A set is hidden while staff have a reason against it or its author."""
    sets.lock()
    sets.update(hidden=True)
    if not (author and author.suspended):
        sets.filter(hidden_because="").update(hidden=False)


@contextmanager
def _changing(author: Player, board_set: BoardSet) -> Iterator[None]:
    with author.locked():
        author.check_not_suspended()
        if not author.sets.filter(pk=board_set.pk).update(updated=timezone.now()):
            raise Problem(_("This set was deleted in another tab."), 410, back=reverse("sets:index"))
        board_set.refresh_from_db()
        yield

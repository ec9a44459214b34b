"""Gives a group its sets, and keeps its results when a set changes."""

from django.dispatch import receiver
from django.utils.translation import gettext as _

from editor.groups.models import MOST_LESSONS, Group, Lesson
from editor.sets import signals
from editor.sets.models import BoardSet
from games.dice_path.models import Board
from games.players.models import Player
from games.web.errors import Problem

from .groups import check_open, close_locked
from .locking import lock_set, locked


def make_current(owner: Player, group: Group, board_set: BoardSet) -> None:
    """The set may be new to the group, or one that it had before."""
    with owner.locked():
        lock_set(board_set)
        with locked(owner, group) as group:
            group.check_not_hidden()
            check_open(group)
            if group.is_league:
                raise Problem(_("A league follows the dailies, so it cannot be given a set."), 409)
            if group.lessons.exclude(board_set=board_set).count() >= MOST_LESSONS:
                cause = _("The limit is %(most)d sets a group. Take an earlier one out first.")
                raise Problem(cause % {"most": MOST_LESSONS}, 409)
            group.lessons.get_or_create(board_set=board_set)
            group.board_set = board_set
            group.save(update_fields=["board_set"])


def take_out(owner: Player, group: Group, slug: str) -> None:
    with locked(owner, group) as group:
        check_open(group)
        if group.board_set and group.board_set.slug == slug:
            raise Problem(_("That is the current set. Make another one current first."), 409)
        # It may be set again, so its results still follow a member to another device.
        before = group.boards()
        group.lessons.filter(board_set__slug=slug).delete()
        group.former_boards = [board.pk for board in before]
        group.save(update_fields=["former_boards"])


@receiver(signals.about_to_be_deleted)
def outlast_the_set(board_set: BoardSet, **_: object) -> None:
    """A group that was playing it goes back to its last other set, or else closes."""
    for lesson in _in_open_groups(board_set):
        in_the_set = board_set.entries.values_list("board", flat=True)
        lesson.kept_boards = list(dict.fromkeys([*in_the_set, *lesson.kept_boards]))
        lesson.save(update_fields=["kept_boards"])
        group = lesson.group
        if group.board_set_id != board_set.pk:
            continue
        if other := group.lessons.exclude(pk=lesson.pk).filter(board_set__deleted=False).order_by("pk").last():
            group.board_set_id = other.board_set_id
            group.save(update_fields=["board_set"])
        else:
            close_locked(group)


@receiver(signals.board_taken_out)
def keep_column(board_set: BoardSet, board: Board, **_: object) -> None:
    """Only a group's own owner can take results from its grid."""
    for lesson in _in_open_groups(board_set):
        lesson.kept_boards = [number for number in lesson.kept_boards if number != board.pk]
        if lesson.group.owner_id != board_set.author_id:
            lesson.kept_boards.append(board.pk)
        lesson.save(update_fields=["kept_boards"])
        lesson.group.former_boards = list({*lesson.group.former_boards, board.pk})
        lesson.group.save(update_fields=["former_boards"])


def _in_open_groups(board_set: BoardSet) -> list[Lesson]:
    """With their groups locked."""
    groups = Group.objects.filter(pk__in=board_set.lessons.values("group"), closed=None)
    numbers = list(groups.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))
    return list(board_set.lessons.filter(group__in=numbers).select_related("group"))

"""Opens, joins, changes and closes groups. Each change locks the player who makes it, and then the group."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy

from editor.groups.models import MOST_MEMBERS, Group, Member
from editor.sets import signals
from editor.sets.models import BoardSet
from games.dice_path.models import Board
from games.players.limits import HOUR, Limit
from games.players.models import Player
from games.web.errors import Problem
from games.web.text import name_key

NEW_GROUPS = Limit("new_groups", 60, HOUR, gettext_lazy("The limit is %(most)d new groups an hour."))


class NicknameTaken(Exception):
    pass


def open_group(owner: Player, board_set: BoardSet, name: str) -> Group:
    with owner.locked():
        owner.check_not_suspended()
        if not BoardSet.objects.visible().select_for_update(no_key=True).filter(pk=board_set.pk).first():
            raise Problem("That set has just been taken down.", 410)
        NEW_GROUPS.spend(owner.pk)
        return Group.objects.create(owner=owner, board_set=board_set, name=name)


def check_may_join(player: Player | None, group: Group, nickname: str) -> Member | None:
    """Gives their membership, if they have joined under that nickname already."""
    here = group.get_absolute_url()
    if player:
        player.check_not_suspended()
    if member := Member.objects.of(player).filter(group=group).first():
        if member.key == name_key(nickname):
            return member
        cause = f"This browser is in the group already, as {member.name_for_self}. Go back and choose “Not you?”."
        raise Problem(cause, 409, back=here)
    if player == group.owner:
        raise Problem("This browser is signed in as the group’s owner, who cannot join it.", 403, back=here)
    if cause := group.why_nobody_joins:
        raise Problem(cause, 403, back=here)
    if group.members.count() >= MOST_MEMBERS:
        raise Problem(f"This group is full. The limit is {MOST_MEMBERS} members.", 409, back=here)
    if group.members.filter(key=name_key(nickname)).exists():
        raise NicknameTaken
    return None


def join(player: Player, group: Group, nickname: str) -> Member:
    with _locked(player, group) as group:
        member = check_may_join(player, group, nickname)
        return member or group.members.create(player=player, nickname=nickname, key=name_key(nickname))


def leave(player: Player, group: Group) -> None:
    with _locked(player, group):
        group.members.filter(player=player).delete()


def rename_member(owner: Player, member: Member, nickname: str) -> None:
    with _locked(owner, member.group) as group:
        owner.check_not_suspended()
        if group.members.filter(key=name_key(nickname)).exclude(pk=member.pk).exists():
            raise NicknameTaken
        if not group.members.filter(pk=member.pk).update(nickname=nickname, key=name_key(nickname)):
            raise Problem("They have just left the group.", 410)


def remove_member(owner: Player, member: Member) -> None:
    with _locked(owner, member.group) as group:
        group.members.filter(pk=member.pk).delete()


def rename(owner: Player, group: Group, name: str) -> None:
    with _locked(owner, group) as group:
        owner.check_not_suspended()
        group.name = name
        group.save(update_fields=["name"])


def set_admission(owner: Player, group: Group, admits: bool) -> None:
    with _locked(owner, group) as group:
        if group.closed:
            raise Problem("This group is closed for good. Open a new one from its set.", 409)
        group.admits = admits
        group.save(update_fields=["admits"])


def close(owner: Player, group: Group) -> None:
    """Keeps the results as they stand. It is for good, since reopening would show what members played meanwhile."""
    with _locked(owner, group) as group:
        _close(group)


@receiver(signals.about_to_be_deleted)
def close_all_on(board_set: BoardSet, **_: object) -> None:
    for group in _open_on(board_set):
        _close(group)


@receiver(signals.board_taken_out)
def keep_column(board_set: BoardSet, board: Board, **_: object) -> None:
    """Only a group's own owner can take results from its grid."""
    for group in _open_on(board_set):
        if group.owner_id != board_set.author_id and board.pk not in group.kept_boards:
            group.kept_boards.append(board.pk)
            group.save(update_fields=["kept_boards"])


@receiver(signals.board_added)
def restore_column(board_set: BoardSet, board: Board, **_: object) -> None:
    for group in _open_on(board_set):
        if board.pk in group.kept_boards:
            group.kept_boards.remove(board.pk)
            group.save(update_fields=["kept_boards"])


def delete(owner: Player, group: Group) -> None:
    with _locked(owner, group) as group:
        group.delete()


@contextmanager
def _locked(player: Player, group: Group) -> Iterator[Group]:
    """Gives the group as it is now."""
    with player.locked():
        rows = Group.objects.select_for_update(no_key=True, of=["self"]).select_related("owner", "board_set")
        if not (now := rows.filter(pk=group.pk).first()):
            raise Problem("That group has just been deleted.", 410)
        yield now


def _open_on(board_set: BoardSet) -> list[Group]:
    return list(board_set.groups.filter(closed=None).select_for_update(no_key=True).order_by("pk"))


def _close(group: Group) -> None:
    if group.closed:
        return
    boards, members = group.boards(), list(group.members.all())
    outcomes = group.outcomes_now(boards)
    for member in members:
        member.keep_final(outcomes.get(member.player_id, {}))
    Member.objects.bulk_update(members, ["final"])
    group.closed, group.kept_boards = timezone.now(), [board.pk for board in boards]
    group.save(update_fields=["closed", "kept_boards"])

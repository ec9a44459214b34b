"""Opens, changes, closes and reopens groups."""

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from editor.groups import codes, points
from editor.groups.models import Group, Lesson, Member, Spell
from editor.sets.models import BoardSet
from games.players.limits import HOUR, Limit
from games.players.models import Player
from games.web.errors import Problem

from . import members
from .locking import lock_set, locked

NEW_GROUPS = Limit("new_groups", 60, HOUR, gettext_lazy("The limit is %(most)d new groups an hour."))


def open_group(owner: Player, board_set: BoardSet, name: str) -> Group:
    with owner.locked():
        lock_set(board_set)
        group = _create(owner, name, board_set)
        group.lessons.create(board_set=board_set)
        return group


def open_league(owner: Player, name: str, nickname: str) -> Group:
    """Its owner plays too."""
    with owner.locked():
        group = _create(owner, name, None)
        members.join(owner, group, nickname)
        return group


def rename(owner: Player, group: Group, name: str) -> None:
    with locked(owner, group) as group:
        group.check_not_hidden()
        group.name = name
        group.save(update_fields=["name"])


def change_code(owner: Player, group: Group) -> None:
    with locked(owner, group) as group:
        group.code = _unused_code()
        group.save(update_fields=["code"])


def set_admission(owner: Player, group: Group, admits: bool) -> None:
    with locked(owner, group) as group:
        check_open(group)
        group.admits = admits
        group.save(update_fields=["admits"])


def check_open(group: Group) -> None:
    if group.closed:
        raise Problem(_("This group is closed. Reopen it first."), 409, back=group.get_absolute_url())


def close(owner: Player, group: Group) -> None:
    with locked(owner, group) as group:
        close_locked(group)


def close_locked(group: Group) -> None:
    """Keeps the results as they stand."""
    if group.closed:
        return
    now = timezone.now()
    everyone, lessons = list(group.members.all()), group.lessons_with_boards()
    if group.is_league:
        points.bank(everyone)
    outcomes = group.outcomes(everyone, [board for lesson in lessons for board in lesson.boards])
    for member in everyone:
        member.keep_final(outcomes[member.player_id])
    Member.objects.bulk_update(everyone, ["final", "banked"])
    Spell.objects.bulk_create(Spell(member=each, start=each.told, end=now) for each in everyone if each.told)
    group.members.update(is_frozen=True, told=None)
    for lesson in lessons:
        lesson.kept_boards = [board.pk for board in lesson.boards]
    Lesson.objects.bulk_update(lessons, ["kept_boards"])
    group.closed = now
    group.save(update_fields=["closed"])


def reopen(owner: Player, group: Group) -> None:
    """Members were promised that no later play would show, so each stays frozen until they carry on."""
    with locked(owner, group) as group:
        group.check_not_hidden()
        group.closed = None
        group.save(update_fields=["closed"])
        members.carry_on(owner, group)


def delete(owner: Player, group: Group) -> None:
    with locked(owner, group) as group:
        group.delete()


def _create(owner: Player, name: str, board_set: BoardSet | None) -> Group:
    owner.check_not_suspended()
    NEW_GROUPS.spend(owner.pk)
    return Group.objects.create(owner=owner, board_set=board_set, name=name, code=_unused_code())


def _unused_code() -> str:
    while True:
        code = codes.new_group_code()
        if not Group.objects.filter(code=code).exists():
            return code

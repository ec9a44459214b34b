"""Holds a group still while it is changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from editor.groups.models import Group
from editor.sets.models import BoardSet
from games.players.models import Player
from games.web.errors import Problem


@contextmanager
def locked(player: Player, group: Group) -> Iterator[Group]:
    """Gives the group as it is now."""
    with player.locked():
        if not Group.objects.select_for_update(no_key=True).filter(pk=group.pk).first():
            raise Problem(_("That group has just been deleted."), 410)
        # Read apart from the lock: PostgreSQL would drop a joined row whose set changed during the wait.
        yield Group.objects.select_related("owner", "board_set").get(pk=group.pk)


def lock_set(board_set: BoardSet) -> None:
    if not BoardSet.objects.visible().select_for_update(no_key=True).filter(pk=board_set.pk).first():
        raise Problem(_("That set has just been taken down."), 410)

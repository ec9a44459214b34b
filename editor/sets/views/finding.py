"""Finds the set that an address names, for those who may see it."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from editor.sets.models import BoardSet
from games.dice_path.models import Board
from games.players.models import Player
from games.players.visitors import account_of
from games.web.errors import Problem


def set_named(slug: str, viewer: Player | None = None) -> BoardSet:
    """Given a viewer, also a hidden set if they are its author or staff."""
    found = BoardSet.objects.select_related("author").filter(slug=slug, deleted=False).first()
    if found and (not found.hidden or (viewer and (found.author_id == viewer.pk or viewer.is_staff))):
        return found
    raise Problem(_("That set is gone. It was taken down, or the address is wrong."), 404, back=reverse("sets:index"))


def boards_of(board_set: BoardSet) -> list[Board]:
    """For a page that is no use without any."""
    boards = list(board_set.boards())
    if not boards:
        raise Problem(_("This set has no boards yet."), 404, back=board_set.get_absolute_url())
    return boards


def own_set(request: HttpRequest, slug: str) -> tuple[Player, BoardSet]:
    author = account_of(request)
    found = set_named(slug, author)
    if found.author_id != author.pk:
        raise Problem(_("Only its author can change this set."), 403, back=found.get_absolute_url())
    return author, found

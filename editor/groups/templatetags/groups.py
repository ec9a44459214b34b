"""The visitor's groups, for the pages of sets."""

from django import template
from django.db.models import Count

from editor.groups.models import Group, Member
from editor.sets.models import BoardSet
from games.players.visitors import player_of

register = template.Library()


@register.simple_tag(takes_context=True)
def my_groups(context: template.RequestContext, board_set: BoardSet | None = None) -> list[Group]:
    """Those that they own, open ones first, each with its `size`."""
    player = player_of(context.request)
    if not player or not player.has_account:
        return []
    owned = player.groups.filter(board_set=board_set) if board_set else player.groups.all()
    newest_first = owned.select_related("board_set").annotate(size=Count("members")).order_by("-pk")
    return sorted(newest_first, key=lambda group: bool(group.closed))


@register.simple_tag(takes_context=True)
def my_memberships(context: template.RequestContext, board_set: BoardSet | None = None) -> list[Member]:
    """Given a set, only those in which their play on it is still seen."""
    mine = Member.objects.of(player_of(context.request))
    return list(mine.in_open_groups().filter(group__board_set=board_set) if board_set else mine)

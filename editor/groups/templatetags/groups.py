"""The visitor's groups, for the pages of sets, and a league's rule."""

from django import template
from django.db.models import Count

from editor.groups.models import Group, Member
from editor.groups.points import POINTS_A_STAR
from editor.sets.models import BoardSet
from games.players.visitors import player_of

register = template.Library()


@register.simple_tag(takes_context=True)
def my_groups(context: template.RequestContext, board_set: BoardSet | None = None) -> list[Group]:
    """Those that they own, open ones first, each with its `size`. Given a set, those that have it or could take it."""
    player = player_of(context.request)
    if not player or not player.has_account:
        return []
    owned = player.groups.all()
    if board_set:
        could_take_it = owned.filter(closed=None, hidden_because="").exclude(board_set=None)
        owned = could_take_it | owned.filter(pk__in=board_set.lessons.values("group"))
    newest_first = owned.select_related("board_set").annotate(size=Count("members")).order_by("-pk")
    return sorted(newest_first, key=lambda group: bool(group.closed))


@register.simple_tag(takes_context=True)
def my_memberships(context: template.RequestContext, board_set: BoardSet | None = None) -> list[Member]:
    """In other people's groups. Given a set, only those in which their play on it is still seen."""
    player = player_of(context.request)
    mine = Member.objects.of(player).exclude(group__owner=player)
    return list(mine.in_open_groups().filter(group__lessons__board_set=board_set) if board_set else mine)


@register.simple_tag(takes_context=True)
def moved_away(context: template.RequestContext, board_set: BoardSet | None = None) -> Member | None:
    """A membership that its code has taken from this guest, unless they have joined that group afresh."""
    player = player_of(context.request)
    if not player or player.has_account:
        return None
    gone = Member.objects.guests().in_open_groups().filter(moved_from=player.pk).exclude(group__members__player=player)
    if board_set:
        gone = gone.filter(group__lessons__board_set=board_set)
    return next((each for each in gone.select_related("group__owner") if not each.group.hidden), None)


@register.simple_tag
def points_a_star() -> int:
    return POINTS_A_STAR

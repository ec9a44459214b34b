"""A player's groups as their home page offers them, and the sets that a group is offered."""

from datetime import timedelta

from django.db.models import Count, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from editor.groups.models import Group, Member
from editor.sets.models import BoardSet
from editor.sets.presenters import Cover, SetPresenter, covers
from games.players.models import Player
from games.web.ways import Way
from games.web.words import sentences

MOST_SHOWN = 12
IN_HAND = timedelta(days=21)


def memberships(player: Player | None) -> list[Member]:
    """Those with something to play: classes first, and then the latest."""
    mine = Member.objects.of(player).in_open_groups()[:MOST_SHOWN]
    going = [each for each in mine if not each.group.hidden and (each.group.is_league or each.group.set_to_play)]
    return sorted(going, key=lambda member: member.group.is_league)


def as_member(member: Member) -> Way:
    group, board_set = member.group, member.group.board_set
    if not board_set:
        is_owner = member.player_id == group.owner_id
        address = reverse("groups:results" if is_owner else "groups:group", args=[group.slug])
        says = _("Today’s board and today’s dice count for this week’s table.")
        return Way(group.name, says, address, picture="today", action=_("Open the league"))
    journey = SetPresenter(board_set, member.player)
    facts = {"set": board_set, "stars": journey.stars, "most": journey.most_stars}
    says = _("Set now: %(set)s. You have %(stars)d of %(most)d stars.") % facts
    way = Way(group.name, says, board_set.get_absolute_url(), picture="sets", action=_("Open the set"))
    # The set's page has the notice that they have yet to read.
    if not journey.unfinished or member.must_be_told:
        return way
    return in_set(way, board_set, journey)


def in_set(way: Way, board_set: BoardSet, journey: SetPresenter) -> Way:
    """The way, led on to the first board that is not finished."""
    card = journey.unfinished[0]
    return way._replace(
        address=reverse("sets:board", args=[board_set.slug, card.board.slug]),
        puzzle=card.board.puzzle,
        action=_("Play board %(number)d") % {"number": card.number},
    )


def joining() -> Way:
    return Way(_("Join a group"), _("Type the code of your class or league."), reverse("join"), picture="friends")


def owned(player: Player | None) -> list[Way]:
    """Their open classes. A league's owner is one of its members."""
    if not player or not player.has_account:
        return []
    classes = player.groups.filter(closed=None).exclude(board_set=None).select_related("board_set")
    return [_as_owner(group, group.size) for group in classes.annotate(size=Count("members")).order_by("-pk")]


def class_in_hand(player: Player | None) -> Way | None:
    """Their latest open class, if it is new or its members have played lately."""
    if not player or not player.has_account:
        return None
    since = timezone.now() - IN_HAND
    lively = Q(created__gte=since) | Q(members__player__last_active__gte=since.date())
    group = player.groups.filter(lively, closed=None).exclude(board_set=None).order_by("pk").last()
    return _as_owner(group, group.members.count()) if group else None


def next_sets(group: Group) -> list[Way]:
    """Its owner's own, and the site's."""
    offered = [*group.owner.sets.visible().order_by("-updated"), *BoardSet.objects.listed().shipped().order_by("pk")]
    others = covers([each for each in offered if each != group.board_set], None)
    return [_as_next(group, cover) for cover in others if cover.boards]


def _as_next(group: Group, cover: Cover) -> Way:
    says = ngettext("%(span)s, with %(count)d board.", "%(span)s, with %(count)d boards.", cover.boards)
    return Way(
        str(cover.board_set),
        says % {"span": cover.span, "count": cover.boards},
        reverse("groups:sets", args=[group.slug]),
        puzzle=cover.shown[0].puzzle,
        posts={"set": cover.board_set.slug},
    )


def _as_owner(group: Group, size: int) -> Way:
    members = ngettext("It has %(count)d member.", "It has %(count)d members.", size) % {"count": size}
    now = _("Set now: %(set)s.") % {"set": group.set_to_play} if group.set_to_play else ""
    results = reverse("groups:results", args=[group.slug])
    return Way(group.name, sentences(members, now), results, picture="friends", action=_("See the results"))

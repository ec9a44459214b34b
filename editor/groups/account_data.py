"""A player's groups and memberships."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Count, Q

from games.dice_path.finishes import finish_key
from games.players.account_data import Result
from games.players.models import Player, Standing
from games.players.reasons import in_words

from . import points
from .models import Group, Member, Outcome


def merge(guest: Player, player: Player) -> None:
    """Guests own no groups. Where both are members of one, the account's nickname stays."""
    _lock_groups_of(guest)
    mine = {member.group_id: member for member in player.memberships.filter(group__members__player=guest)}
    for theirs in guest.memberships.filter(group__in=list(mine)):
        both = mine[theirs.group_id]
        both.is_frozen = both.is_frozen and theirs.is_frozen
        both.told = max(filter(None, (both.told, theirs.told)), default=None)
        both.counts_from = max(filter(None, (both.counts_from, theirs.counts_from)), default=None)
        both.joined = min(both.joined, theirs.joined)
        both.keep_final(_best_of(both.final_outcomes, theirs.final_outcomes) if both.is_frozen else {})
        points.keep_banked(both, points.joined(points.banked_by(both), points.banked_by(theirs)))
        both.save()
        theirs.spells.update(member=both)
        theirs.delete()
    guest.memberships.update(player=player)


def export(player: Player) -> dict[str, Any]:
    """Members' results are their own data, so an owner gets those from the group's page."""
    owned = player.groups.annotate(size=Count("members")).select_related("board_set").order_by("pk")
    return {
        "groups": [_group(group, group.size) for group in owned.prefetch_related("lessons__board_set")],
        "memberships": [_membership(member) for member in Member.objects.of(player)],
        "group_reports": [
            {"at": report.at, "reason": report.reason, "name": report.name}
            for report in player.reports.exclude(group=None)
        ],
    }


def results(player: Player) -> Iterator[Result]:
    return iter(())


def erase(player: Player) -> None:
    _lock_groups_of(player)
    player.memberships.all().delete()
    player.groups.all().delete()


def rebuild(players: list[Player]) -> Iterator[Standing]:
    return iter(())


def _lock_groups_of(player: Player) -> None:
    """So that nobody joins or closes one meanwhile."""
    theirs = Group.objects.filter(Q(owner=player) | Q(pk__in=player.memberships.values("group")))
    list(theirs.select_for_update(no_key=True).order_by("pk").values_list("pk"))


def _best_of(one: dict[int, Outcome], other: dict[int, Outcome]) -> dict[int, Outcome]:
    def rank(outcome: Outcome) -> int:
        return finish_key(outcome.rolls, outcome.hints)

    return one | other | {board: min(one[board], other[board], key=rank) for board in one.keys() & other.keys()}


def _group(group: Group, size: int) -> dict[str, Any]:
    return {name: getattr(group, name) for name in ("name", "code", "is_league", "admits", "created", "closed")} | {
        "address": group.get_absolute_url(),
        "set": group.board_set and group.board_set.get_absolute_url(),
        "sets": [lesson.board_set.get_absolute_url() for lesson in group.lessons.all()],
        "members": size,
        "hidden_because": in_words(group.hidden_because),
    }


def _membership(member: Member) -> dict[str, Any]:
    group, final = member.group, member.final_outcomes
    boards = group.boards() if final else []
    return {
        "group": group.public_name,
        "address": group.get_absolute_url(),
        "nickname": member.name_for_self,
        "personal_code": None if member.player.has_account else member.code,
        "joined": member.joined,
        "told": member.told,
        "told_before": list(member.spells.values("start", "end")),
        "league_days_kept": [{"day": day, **result._asdict()} for day, result in points.banked_by(member).items()],
        "closed": group.closed,
        "results_at_closing": [
            {"board": "" if board.hidden else str(board), **final[board.pk]._asdict()}
            for board in boards
            if board.pk in final
        ],
    }

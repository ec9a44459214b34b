"""What a league's members did with each day's board and dice, and what that is worth."""

from collections import defaultdict
from datetime import date, timedelta
from typing import NamedTuple

from editor.groups.models import Member
from games.dice_path.models import Board, Progress
from games.dice_path.streak import on_its_day
from games.five_dice.models import Seat
from games.players.models import today
from games.players.periods import monday_of

POINTS_A_STAR = 50
WEEK = timedelta(weeks=1)


class Day(NamedTuple):
    """`dice` is None until that day's game is finished."""

    stars: int = 0
    dice: int | None = None

    @property
    def points(self) -> int:
        return POINTS_A_STAR * self.stars + (self.dice or 0)

    def joined_with(self, later: "Day") -> "Day":
        """There is one try at the dice, so a later score never replaces the first."""
        return Day(max(self.stars, later.stars), later.dice if self.dice is None else self.dice)


Days = dict[date, Day]


def days_of(members: list[Member], monday: date) -> dict[Member, Days]:
    """That week and the one before, but none before the week in which each joined. It takes two queries."""
    since = monday - WEEK
    played = _played([member.player_id for member in members if not member.is_frozen], since)
    found = {}
    for member in members:
        first = max(since, monday_of(member.joined.date()))
        counted = {day: each for day, each in played[member.player_id].items() if day >= (member.counts_from or since)}
        days = joined(banked_by(member), counted)
        found[member] = {day: result for day, result in days.items() if day >= first}
    return found


def today_of(member: Member) -> Day:
    """Also while they are frozen, so it is for their own eyes alone."""
    return joined(banked_by(member), _played([member.player_id], today())[member.player_id]).get(today(), Day())


def bank(members: list[Member]) -> None:
    """In memory. For members who are about to be frozen, or to pass to another player."""
    for member, days in days_of([each for each in members if not each.is_frozen], monday_of(today())).items():
        keep_banked(member, days)


def banked_by(member: Member) -> Days:
    return {date.fromisoformat(day): Day(*result) for day, result in member.banked.items()}


def keep_banked(member: Member, days: Days) -> None:
    member.banked = {day.isoformat(): list(result) for day, result in sorted(days.items())}


def joined(first: Days, later: Days) -> Days:
    return {day: first.get(day, Day()).joined_with(later.get(day, Day())) for day in first | later}


def _played(players: list[int], since: date) -> dict[int, Days]:
    found: dict[int, Days] = defaultdict(dict)
    finishes = Progress.objects.finished().filter(player__in=players, board__in=Board.objects.filter(date__gte=since))
    star_times = ("first_finish_at", "second_star_at", "third_star_at")
    for player, day, began, *times in finishes.values_list("player", "board__date", "began_at", *star_times):
        found[player][day] = Day(sum(1 for at in times if at and on_its_day(day, began, at)))
    tries = Seat.objects.finished().filter(player__in=players, try_for__gte=since)
    for player, day, total in tries.values_list("player", "try_for", "total"):
        assert day
        found[player][day] = found[player].get(day, Day())._replace(dice=total)
    return found

"""A league's table for the week, as one member may see it."""

from datetime import date, timedelta
from typing import NamedTuple

from editor.groups.models import Group, Member
from editor.groups.points import WEEK, Day, Days, days_of, today_of
from games.five_dice.models.game import yesterday
from games.players.models import Player, today
from games.players.periods import monday_of

from .grid import in_order


class Cell(NamedTuple):
    """`is_partial` says that they have more points that day, which the viewer may not see yet."""

    points: int
    is_partial: bool


class Row(NamedTuple):
    rank: int
    member: Member
    cells: list[Cell]
    points: int


class Table:
    """Totals and ranks leave out whatever the viewer has yet to play, so nothing can be worked out from them."""

    def __init__(self, group: Group, viewer: Player) -> None:
        last_day = group.closed.date() if group.closed else today()
        self.monday = monday_of(last_day)
        self.days = [self.monday + timedelta(days=number) for number in range(last_day.weekday() + 1)]
        played = days_of(in_order(group), self.monday)
        self.own = next((today_of(member) for member in played if member.player == viewer), Day())
        self._unplayed_boards = set() if self.own.stars else {today()}
        self._unplayed_dice = {today()} if self.own.dice is None else set()
        if viewer.progress.unfinished().filter(board__date=yesterday(), began_at__date=yesterday()).exists():
            self._unplayed_boards.add(yesterday())
        if viewer.seats.unfinished().filter(try_for=yesterday()).exists():
            self._unplayed_dice.add(yesterday())
        self.rows = self._ranked({member: self._cells(days) for member, days in played.items()})
        self.waits_for_sunday = any(day < self.monday for day in self._unplayed_boards | self._unplayed_dice)
        self.last_winners = [] if self.waits_for_sunday else _winners(played, self.monday - WEEK)
        # Sunday's games can be finished on Monday.
        self.last_week_may_change = self.monday == today() and not group.closed

    @property
    def hides_something(self) -> bool:
        return any(cell.is_partial for row in self.rows for cell in row.cells)

    def _cells(self, days: Days) -> list[Cell]:
        cells = []
        for day in self.days:
            seen = whole = days.get(day, Day())
            if day in self._unplayed_boards:
                seen = seen._replace(stars=0)
            if day in self._unplayed_dice:
                seen = seen._replace(dice=None)
            cells.append(Cell(seen.points, seen != whole))
        return cells

    def _ranked(self, cells: dict[Member, list[Cell]]) -> list[Row]:
        points = {member: sum(cell.points for cell in theirs) for member, theirs in cells.items()}
        best_first = sorted(points.values(), reverse=True)
        rows = [Row(best_first.index(points[each]) + 1, each, cells[each], points[each]) for each in cells]
        return sorted(rows, key=lambda row: row.rank)


def _winners(played: dict[Member, Days], monday: date) -> list[str]:
    points = {
        member: sum(result.points for day, result in days.items() if monday_of(day) == monday)
        for member, days in played.items()
    }
    most = max(points.values(), default=0)
    return [member.name_for_others for member in points if most and points[member] == most]

"""A group's results, members by boards, for its owner."""

import hashlib
from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from editor.groups.models import Group, Lesson, Member, Outcome
from games.dice_path.models import Board
from games.web.spreadsheets import as_text, csv_of
from games.web.text import natural_key


class Row(NamedTuple):
    """There is an outcome for each board, which is None if they have not begun it."""

    member: Member
    outcomes: list[Outcome | None]

    @property
    def stars(self) -> int:
        return sum(outcome.stars for outcome in self.outcomes if outcome)

    @property
    def finished(self) -> int:
        return sum(1 for outcome in self.outcomes if outcome and outcome.stars)


class Column(NamedTuple):
    """`stopped` counts the members who have begun its board and not finished it."""

    number: int
    board: Board
    lesson: Lesson
    finished: int
    stopped: int

    @property
    def is_gone(self) -> bool:
        return self.board.pk not in self.lesson.playable

    @property
    def title(self) -> str:
        return self.board.public_title

    @property
    def heading(self) -> str:
        return _("%(title)s (gone)") % {"title": self.title} if self.is_gone else self.title


class Grid:
    """It takes the same few queries, however many members and sets there are."""

    def __init__(self, group: Group, lessons: list[Lesson]) -> None:
        self.group, self.lessons = group, lessons
        members = in_order(group)
        # A board that is in two sets has one column, under a set that still has it.
        homes: dict[Board, Lesson] = {}
        for lesson in lessons:
            for board in lesson.boards:
                if board not in homes or board.pk not in homes[board].playable:
                    homes[board] = lesson
        found = group.outcomes(members, list(homes))
        self.columns: list[Column] = []
        for board, lesson in homes.items():
            begun = [outcomes[board.pk] for outcomes in found.values() if board.pk in outcomes]
            finished = sum(1 for outcome in begun if outcome.stars)
            if begun or board.pk in lesson.playable:
                self.columns.append(Column(len(self.columns) + 1, board, lesson, finished, len(begun) - finished))
        self.boards = [column.board for column in self.columns]
        self.rows = [Row(each, [found[each.player_id].get(board.pk) for board in self.boards]) for each in members]

    @cached_property
    def stamp(self) -> str:
        """Changes whenever anything that is shown does, so that a poll need draw nothing otherwise."""
        boards = [(column.board.pk, column.heading) for column in self.columns]
        rows = [(row.member.pk, row.member.name_for_others, row.member.is_frozen, row.outcomes) for row in self.rows]
        return hashlib.sha256(repr([boards, rows, sorted(self._routes)]).encode()).hexdigest()[:16]

    @property
    def hardest(self) -> Column | None:
        """The board that is stopping the most members."""
        stopping = [column for column in self.columns if column.stopped and not column.is_gone]
        return max(stopping, key=attrgetter("stopped"), default=None)

    def drawn_rows(self) -> Iterator[tuple[Row, SafeString]]:
        """Each row with its cells. Thousands of cells share a few outcomes, so each of those is drawn once."""
        distinct = {outcome for row in self.rows for outcome in row.outcomes}
        plain, linked = ({each: _cell(each, is_link) for each in distinct} for is_link in (False, True))
        for row in self.rows:
            member, cells = row.member, []
            for board, outcome in zip(self.boards, row.outcomes, strict=True):
                if (member.player_id, board.pk) in self._routes:
                    address = f"{self._address}members/{member.pk}/{board.slug}/"
                    cells.append(linked[outcome].format(id=f"route-{member.pk}-{board.pk}", address=address))
                else:
                    cells.append(plain[outcome])
            yield row, SafeString("".join(cells))

    def as_csv(self) -> str:
        headings = ["Nickname", "Joined (UTC)", "Boards finished", "Stars"]
        for column in self.columns:
            heading = f"{column.heading} [{column.lesson}]" if len(self.lessons) > 1 else column.heading
            headings += [f"{figure} on {column.number}: {heading}" for figure in ("Stars", "Rolls", "Hints")]
        return csv_of([headings, *map(_line, self.rows)])

    @cached_property
    def _address(self) -> str:
        return self.group.get_absolute_url()

    @cached_property
    def _routes(self) -> set[tuple[int, int]]:
        """The player and the board of each cell that opens."""
        shown = (self.group.shown_finishes(), self.group.shown_attempts())
        return {pair for rows in shown for pair in rows.filter(board__in=self.boards).values_list("player", "board")}


def in_order(group: Group) -> list[Member]:
    return sorted(group.members.select_related("player"), key=_alphabetically)


def _cell(outcome: Outcome | None, is_link: bool) -> str:
    """A link is left with `{id}` and `{address}` to fill in."""
    return " ".join(render_to_string("groups/cell.html", {"outcome": outcome, "is_link": is_link}).split())


def _alphabetically(member: Member) -> tuple[tuple[int, ...], int]:
    return natural_key(member.name_for_others), member.pk


def _line(row: Row) -> list[object]:
    member = row.member
    cells: list[object] = [as_text(member.name_for_others), f"{member.joined:%Y-%m-%d %H:%M}", row.finished, row.stars]
    for outcome in row.outcomes:
        if outcome and outcome.stars:
            cells += outcome
        else:
            cells += ["begun" if outcome else "", "", ""]
    return cells

"""A group's results, members by boards, for its owner."""

import hashlib
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from editor.groups.models import Group, Member, Outcome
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

    def has_finished(self, place: int) -> bool:
        outcome = self.outcomes[place]
        return bool(outcome and outcome.stars)


class Column(NamedTuple):
    board: Board
    is_gone: bool
    finished: int

    @property
    def title(self) -> str:
        return _("Hidden board") if self.board.hidden else str(self.board)

    @property
    def heading(self) -> str:
        return _("%(title)s (gone)") % {"title": self.title} if self.is_gone else self.title


class Grid:
    """It takes the same few queries, however large the group."""

    def __init__(self, group: Group) -> None:
        self.group, boards = group, group.boards()
        members = sorted(group.members.select_related("player"), key=_alphabetically)
        if group.closed:
            found = {member.player_id: member.final_outcomes for member in members}
        else:
            found = group.outcomes_now(boards)
        begun = {board for outcomes in found.values() for board in outcomes}
        self.playable = group.playable_boards()
        self.boards = [board for board in boards if board.pk in begun or board.pk in self.playable]
        self.rows = [Row(member, self._across(found.get(member.player_id, {}))) for member in members]

    @cached_property
    def stamp(self) -> str:
        """Changes whenever anything that is shown does, so that a poll need draw nothing otherwise."""
        boards = [(column.board.pk, column.heading) for column in self.columns]
        rows = [(row.member.pk, row.member.name_for_owner, row.outcomes) for row in self.rows]
        return hashlib.sha256(repr([boards, rows]).encode()).hexdigest()[:16]

    @cached_property
    def columns(self) -> list[Column]:
        return [
            Column(board, board.pk not in self.playable, sum(row.has_finished(place) for row in self.rows))
            for place, board in enumerate(self.boards)
        ]

    def drawn_rows(self) -> Iterator[tuple[Row, SafeString]]:
        """Each row with its cells. Thousands of cells share a few outcomes, so each of those is drawn once."""
        distinct = {outcome for row in self.rows for outcome in row.outcomes}
        cells = {each: " ".join(render_to_string("groups/cell.html", {"outcome": each}).split()) for each in distinct}
        for row in self.rows:
            yield row, SafeString("".join(cells[outcome] for outcome in row.outcomes))

    def as_csv(self) -> str:
        headings = ["Nickname", "Joined (UTC)", "Boards finished", "Stars"]
        for number, column in enumerate(self.columns, 1):
            headings += [f"{figure} on {number}: {column.heading}" for figure in ("Stars", "Rolls", "Hints")]
        return csv_of([headings, *map(_line, self.rows)])

    def _across(self, outcomes: dict[int, Outcome]) -> list[Outcome | None]:
        return [outcomes.get(board.pk) for board in self.boards]


def _alphabetically(member: Member) -> tuple[tuple[int, ...], int]:
    return natural_key(member.name_for_owner), member.pk


def _line(row: Row) -> list[object]:
    member = row.member
    cells: list[object] = [as_text(member.name_for_owner), f"{member.joined:%Y-%m-%d %H:%M}", row.finished, row.stars]
    for outcome in row.outcomes:
        if outcome and outcome.stars:
            cells += outcome
        else:
            cells += ["begun" if outcome else "", "", ""]
    return cells

"""What the queue of reports shows."""

from datetime import datetime
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import Min
from django.urls import reverse

from editor.groups.models import Group
from editor.models.opinions import FIELDS, Report
from editor.sets.models import BoardSet
from games.dice_path.models import Board
from games.players.models import Player

from .cases import Case, Kind

CASES_A_PAGE = 10


class Waiting(NamedTuple):
    since: datetime
    about: str
    number: int


class ShownCase(NamedTuple):
    player: Player | None
    work: Board | BoardSet | Group | None
    noun: str
    boards: list[Board]
    reports: list[Report]
    earlier_sanctions: int
    choices: list[Kind]
    address: str


def waiting() -> list[Waiting]:
    """Each board, set, group and player with an open report, oldest first."""
    return sorted(
        Waiting(since, about, number)
        for about in FIELDS.values()
        for number, since in Report.objects.open().exclude(**{about: None}).values_list(about).annotate(Min("at"))
    )


def queue_page(staff: Player, number: int) -> tuple[Page[Waiting], list[ShownCase]]:
    page = Paginator(waiting(), CASES_A_PAGE).get_page(number)
    numbers = {about: [each.number for each in page if each.about == about] for about in FIELDS.values()}
    boards = Board.objects.filter(pk__in=numbers["board"]).select_related("author__user")
    sets = BoardSet.objects.filter(pk__in=numbers["board_set"]).select_related("author__user")
    groups = Group.objects.filter(pk__in=numbers["group"]).select_related("owner__user")
    players = Player.objects.filter(pk__in=numbers["about"]).select_related("user")
    cases = {("board", board.pk): Case.of_board(board) for board in boards}
    cases |= {("board_set", each.pk): Case.of_set(each) for each in sets}
    cases |= {("group", each.pk): Case.of_group(each) for each in groups}
    cases |= {("about", player.pk): Case(player) for player in players}
    in_order = (cases.get((each.about, each.number)) for each in page)
    return page, [_shown(case, staff) for case in in_order if case]


def open_reports() -> int:
    return Report.objects.open().count()


def _shown(case: Case, staff: Player) -> ShownCase:
    reports = list(case.open_reports().select_related("player").order_by("at"))
    if case.board:
        noun, boards, key = "board", [case.board], case.board.slug
    elif case.board_set:
        noun, boards, key = "set", list(case.board_set.boards()[:1]), case.board_set.slug
    elif case.group:
        noun, boards, key = "group", [], case.group.slug
    else:
        assert case.player
        noun, boards, key = "player", [], str(case.player.pk)
    earlier = case.player.actions_against.sanctions().in_force().count() if case.player else 0
    address = reverse(f"staff:settle_{noun}", args=[key])
    return ShownCase(case.player, case.work, noun, boards, reports, earlier, case.choices_for(staff), address)

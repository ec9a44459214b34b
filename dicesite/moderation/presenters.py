"""What the queue and the overview show."""

from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import Count, Min, QuerySet
from django.db.models.functions import TruncDate
from django.urls import reverse
from django.utils import timezone

from dicesite import health
from dicesite.models import Incident
from editor.models import Job, Queue, Report
from editor.sets.models import BoardSet, SetReport
from games.dice_path.models import Board, Progress
from games.five_dice.models import Game, GameSeat
from games.players.models import Player, today
from games.web.charts import Chart

from .cases import Case, Kind
from .models import AnyReport, PlayerReport

CASES_A_PAGE = 10
DAYS = 30
# Each kind of report, by its field that names what was reported.
_REPORTS: dict[str, Any] = {"board": Report, "board_set": SetReport, "about": PlayerReport}
_WORKERS = {Queue.PAR.value: "Par worker", Queue.SLOW.value: "Slow worker"}


class Waiting(NamedTuple):
    since: datetime
    about: str
    number: int


class ShownCase(NamedTuple):
    player: Player | None
    work: Board | BoardSet | None
    noun: str
    boards: list[Board]
    reports: list[AnyReport]
    earlier_sanctions: int
    choices: list[Kind]
    address: str


def waiting() -> list[Waiting]:
    """Each board, set and player with an open report, oldest first."""
    return sorted(
        Waiting(since, about, number)
        for about, model in _REPORTS.items()
        for number, since in model.objects.filter(settled=False).values_list(about).annotate(Min("at"))
    )


def queue_page(staff: Player, number: int) -> tuple[Page[Waiting], list[ShownCase]]:
    page = Paginator(waiting(), CASES_A_PAGE).get_page(number)
    numbers = {about: [each.number for each in page if each.about == about] for about in _REPORTS}
    boards = Board.objects.filter(pk__in=numbers["board"]).select_related("author__user")
    sets = BoardSet.objects.filter(pk__in=numbers["board_set"]).select_related("author__user")
    players = Player.objects.filter(pk__in=numbers["about"]).select_related("user")
    cases = {("board", board.pk): Case.of_board(board) for board in boards}
    cases |= {("board_set", each.pk): Case.of_set(each) for each in sets}
    cases |= {("about", player.pk): Case(player) for player in players}
    in_order = (cases.get((each.about, each.number)) for each in page)
    return page, [_shown(case, staff) for case in in_order if case]


def open_reports() -> int:
    return sum(model.objects.filter(settled=False).count() for model in _REPORTS.values())


def _shown(case: Case, staff: Player) -> ShownCase:
    reports = [report for each in case.open_reports() for report in each.select_related("player").order_by("at")]
    if case.board:
        noun, boards, key = "board", [case.board], case.board.slug
    elif case.board_set:
        noun, boards, key = "set", list(case.board_set.boards()[:1]), case.board_set.slug
    else:
        assert case.player
        noun, boards, key = "player", [], str(case.player.pk)
    earlier = case.player.actions_against.sanctions().in_force().count() if case.player else 0
    address = reverse(f"staff:settle_{noun}", args=[key])
    return ShownCase(case.player, case.work, noun, boards, reports, earlier, case.choices_for(staff), address)


class Series(NamedTuple):
    heading: str
    note: str
    counts: list[int]
    total: int

    @property
    def chart(self) -> Chart:
        return Chart(self.counts, marked=[len(self.counts) - 1], least_step=1)


class Part(NamedTuple):
    name: str
    state: str


class OverviewPresenter:
    def __init__(self) -> None:
        last = today()
        self.days = [last - timedelta(days=ago) for ago in reversed(range(DAYS))]
        finishes = self._by_day(Progress.objects.all(), "first_finish_at")
        finishes += self._by_day(Game.objects.finished(), "updated")
        counted = [
            ("New players", "Guests and accounts.", self._by_day(Player.objects.all(), "created")),
            ("Finishes", "Five Dice games, and each player’s first finish of a board.", finishes),
            ("New boards", "Published from the editor.", self._by_day(Board.objects.by_players(), "created")),
        ]
        self.series = [self._players()]
        self.series += [
            Series(heading, note, [counts[day] for day in self.days], counts.total())
            for heading, note, counts in counted
        ]
        self.open_reports = open_reports()
        self.waiting_jobs = Job.objects.filter(state=Job.State.QUEUED).count()
        incidents = Counter(
            Incident.objects.filter(at__gt=timezone.now() - Incident.KEPT).values_list("kind", flat=True)
        )
        self.errors, self.slow_requests = incidents[Incident.Kind.ERROR], incidents[Incident.Kind.SLOW]
        self.health = health.check()

    @property
    def rows(self) -> list[tuple[date, list[int]]]:
        """Latest first."""
        return [(day, [each.counts[index] for each in self.series]) for index, day in enumerate(self.days)][::-1]

    @property
    def parts(self) -> list[Part]:
        found = []
        for key, state in self.health.items():
            if key == "workers":
                found += [Part(_WORKERS[queue], each) for queue, each in state.items()]
            elif key != "status":
                found.append(Part(key.replace("_", " ").capitalize(), state))
        return found

    def _players(self) -> Series:
        """Only the first and latest moves on a board or in a game are dated, so the days between are missed."""
        boards, seats = Progress.objects.all(), GameSeat.objects.exclude(player=None)
        moves = [(boards, "began_at"), (boards, "route_at"), (seats, "game__began"), (seats, "game__updated")]
        played: set[tuple[date, int]] = set()
        for rows, field in moves:
            played.update(self._recent(rows, field).values_list(TruncDate(field), "player").distinct())
        counts = Counter(day for day, _ in played)
        note = "Each counts on the days when they began, or last played, any board or game."
        return Series("Players", note, [counts[day] for day in self.days], len({player for _, player in played}))

    def _by_day(self, rows: QuerySet[Any], field: str) -> Counter[date]:
        return Counter(dict(self._recent(rows, field).values_list(TruncDate(field)).annotate(Count("pk"))))

    def _recent(self, rows: QuerySet[Any], field: str) -> QuerySet[Any]:
        return rows.filter(**{f"{field}__gte": datetime.combine(self.days[0], time(), UTC)}).order_by()

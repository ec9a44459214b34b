"""What the staff overview shows."""

from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple

from django.core.cache import cache
from django.db.models import Count, QuerySet
from django.utils import timezone

from dicesite import health
from dicesite.models import Incident
from editor.models import Job, Queue
from games.dice_path.models import Board, Progress
from games.five_dice.models import Game
from games.players.models import ActiveDay, Player, today
from games.web.charts import Chart

from .presenters import open_reports

DAYS = 30
_WORKERS = {Queue.PAR.value: "Par worker", Queue.SLOW.value: "Slow worker"}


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


class Day(NamedTuple):
    new_players: int
    finishes: int
    new_boards: int

    @classmethod
    def counted(cls, day: date) -> "Day":
        def on_it(rows: QuerySet[Any], field: str) -> int:
            start = datetime.combine(day, time(), UTC)
            return rows.filter(**{f"{field}__gte": start, f"{field}__lt": start + timedelta(days=1)}).count()

        finishes = on_it(Progress.objects.all(), "first_finish_at") + on_it(Game.objects.finished(), "updated")
        return cls(on_it(Player.objects.all(), "created"), finishes, on_it(Board.objects.by_players(), "created"))


def ended_days() -> list[Day]:
    """Each is counted once, soon after it ends. The scheduler calls this, so that no page has to."""
    known: dict[date, Day] = cache.get("ended days", {})
    days = [today() - timedelta(days=ago) for ago in reversed(range(1, DAYS))]
    if not set(days) <= set(known):
        known = {day: known.get(day) or Day.counted(day) for day in days}
        cache.set("ended days", known, timeout=DAYS * 24 * 60 * 60)
    return [known[day] for day in days]


class OverviewPresenter:
    def __init__(self) -> None:
        self.days = [today() - timedelta(days=ago) for ago in reversed(range(DAYS))]
        new_players, finishes, new_boards = map(list, zip(*ended_days(), Day.counted(today()), strict=True))
        self.series = [
            self._players(),
            Series("New players", "Guests and accounts.", new_players, sum(new_players)),
            Series("Finishes", "Five Dice games, and each player’s first finish of a board.", finishes, sum(finishes)),
            Series("New boards", "Published from the editor.", new_boards, sum(new_boards)),
        ]
        self.open_reports = open_reports()
        self.waiting_jobs = Job.objects.filter(state=Job.State.QUEUED).count()
        recent = Incident.objects.filter(at__gt=timezone.now() - Incident.KEPT)
        incidents = Counter(dict(recent.values_list("kind").annotate(Count("pk"))))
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
        counts = dict(ActiveDay.objects.filter(day__in=self.days).values_list("day", "players"))
        everyone = Player.objects.filter(last_active__gte=self.days[0]).count()
        return Series(
            "Players",
            "Those who played or drew. The total leaves out any who are deleted.",
            [counts.get(day, 0) for day in self.days],
            everyone,
        )

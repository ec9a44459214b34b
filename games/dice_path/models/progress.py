"""A player's progress on a board."""

from datetime import date, datetime
from typing import Self

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from games.dice_path.chapters import LAST
from games.dice_path.finishes import finish_key
from games.engines import dice_path
from games.players.models import Player

from .board import Board, Kind

# Every page of a board reads its hints, and reviews of long routes could add to them without end.
MOST_HINTS = 5000


def best_route_keys(par: int) -> list[str]:
    """Seeing a best route costs a hint for each of its rolls, wherever it is seen."""
    return [f"best {number}" for number in range(par)]


class ProgressQuerySet(models.QuerySet["Progress"]):
    def finished(self) -> Self:
        return self.filter(stars__gt=0)

    def finished_on(self, board: Board) -> Self:
        return self.finished().filter(board=board)

    def winning_stars(self) -> Self:
        """The finishes that count on the star tables: those of boards that anyone can find, but not one's own."""
        open_to_all = self.finished().filter(board__kind__in=[Kind.DAILY, Kind.PUBLISHED], board__link_only=False)
        return open_to_all.exclude(board__author=F("player"))

    def of_others_on(self, board: Board) -> Self:
        """Everyone's but its author's."""
        return self.filter(board=board).exclude(player_id=board.author_id)

    def unfinished(self) -> Self:
        return self.filter(stars=0)

    def tried(self) -> Self:
        """Without the boards whose best route has been seen, and that have not been played."""
        was_played = Q(stars__gt=0) | ~Q(route="") | ~Q(page="")
        return self.filter(was_played | Q(hinted=[]) | ~Q(hinted__0=best_route_keys(1)[0]))

    def with_open_attempt(self) -> Self:
        """On boards that can still be played, latest first."""
        return self.exclude(route="").filter(board__hidden=False, board__retired=False).order_by("-route_at", "-pk")

    def on_the_twelve(self) -> Self:
        return self.filter(board__in=Board.objects.filter(number__range=(1, LAST), retired=False))

    def on_dailies_since(self, day: date) -> Self:
        return self.filter(board__in=Board.objects.filter(date__gte=day))


class Progress(models.Model):
    """One player on one board: the open attempt, the hints so far and the best finish."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="progress", db_index=False)
    board = models.ForeignKey(Board, models.PROTECT, related_name="progress")
    began_at = models.DateTimeField(default=timezone.now)

    route = models.TextField(blank=True)
    route_at = models.DateTimeField(default=timezone.now)
    route_began_at = models.DateTimeField(null=True)
    # Which page sent the route, and its count of sendings, so that a late request cannot turn it back.
    page = models.CharField(max_length=32, blank=True)
    counter = models.PositiveIntegerField(default=0)

    hinted = models.JSONField("positions where a hint was given", default=list)

    last_finish = models.TextField(blank=True, db_default="", default="")
    best_route = models.TextField(blank=True)
    best_rolls = models.PositiveSmallIntegerField(null=True)
    best_hints = models.PositiveIntegerField(default=0)
    best_at = models.DateTimeField(null=True)
    best_began_at = models.DateTimeField(null=True)
    stars = models.PositiveSmallIntegerField(default=0)
    # When each star was first won.
    first_finish_at = models.DateTimeField(null=True, db_index=True)
    second_star_at = models.DateTimeField(null=True)
    third_star_at = models.DateTimeField(null=True)
    # On a daily board that was finished on its day: how many days in a row that made.
    streak = models.PositiveIntegerField(db_default=0, default=0)

    objects = ProgressQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_progress_a_board")]
        indexes = [models.Index(fields=["player", "streak"], condition=Q(streak__gt=0), name="longest_streak")]
        verbose_name_plural = "progress"

    def __str__(self) -> str:
        return f"{self.player} on {self.board}"

    @staticmethod
    def of(player: Player | None, board: Board, lock: bool = False) -> "Progress | None":
        if not player:
            return None
        rows = Progress.objects.select_for_update(no_key=True) if lock else Progress.objects.all()
        if found := rows.filter(player=player, board=board).first():
            found.board = board
        return found

    @property
    def star_times(self) -> list[datetime]:
        return [at for at in (self.first_finish_at, self.second_star_at, self.third_star_at) if at]

    @property
    def best_key(self) -> int:
        return finish_key(self.best_rolls, self.best_hints)

    def uncounted(self, keys: list[str]) -> list[str]:
        """Those pieces of help that would add to the hints. A key names one, and counts once."""
        counted = set(self.hinted)
        room = max(0, MOST_HINTS - len(counted))
        return [key for key in dict.fromkeys(keys) if key not in counted][:room]

    def beginning_of(self, route: str, at: datetime) -> datetime | None:
        """A route goes on from the open attempt if it has the same first roll, and more. None is before records."""
        goes_on = len(route) > 1 and route[0] == self.route[:1]
        return self.route_began_at if goes_on else at

    def keep_if_better(self, route: str, hints: int, at: datetime, began_at: datetime | None) -> bool:
        """Says whether this finish is the new best."""
        if self.best_at and (self.best_key, self.best_at) <= (finish_key(len(route), hints), at):
            return False
        self.best_route, self.best_rolls, self.best_hints, self.best_at = route, len(route), hints, at
        self.best_began_at = began_at
        self.stars = dice_path.stars(len(route), self.board.par, self.board.two_star)
        self._note_stars([at] * self.stars)
        return True

    def absorb(self, other: "Progress") -> None:
        """Takes the better finish and the newer attempt of the two, and the hints of both."""
        if other.route_at > self.route_at:
            self.route, self.route_at, self.route_began_at = other.route, other.route_at, other.route_began_at
            self.page, self.counter = other.page, other.counter
            self.last_finish = other.last_finish or self.last_finish
        if other.best_at:
            self.keep_if_better(other.best_route, other.best_hints, other.best_at, other.best_began_at)
            self._note_stars(other.star_times)
        self.hinted = self.hinted + self.uncounted(other.hinted)
        self.began_at = min(self.began_at, other.began_at)

    def _note_stars(self, times: list[datetime]) -> None:
        for name, at in zip(("first_finish_at", "second_star_at", "third_star_at"), times, strict=False):
            setattr(self, name, min(at, getattr(self, name) or at))

"""Boards, and each player's progress on them."""

import hashlib
from datetime import datetime
from functools import lru_cache
from typing import Self

from django.db import models
from django.db.models import OuterRef, Q, Subquery
from django.urls import reverse
from django.utils import timezone

from games.engines import dice_path
from games.players.models import Player, new_slug


@lru_cache(maxsize=512)
def parsed(layout: str) -> dice_path.Board:
    return dice_path.parse(layout)


def hash_of(layout: str) -> str:
    return hashlib.sha256(layout.encode()).hexdigest()


class Kind(models.TextChoices):
    CHAPTER = "chapter", "one of the twelve"
    DAILY = "daily"
    PUBLISHED = "published"


class BoardQuerySet(models.QuerySet["Board"]):
    def twelve(self) -> Self:
        return self.filter(kind=Kind.CHAPTER, retired=False).order_by("number")

    def public(self) -> Self:
        """Whatever anyone may open: withdrawn boards too, but not hidden ones."""
        return self.filter(hidden=False)

    def in_gallery(self) -> Self:
        return self.filter(kind=Kind.PUBLISHED, listed=True, hidden=False)

    def with_stars_of(self, player: Player | None) -> Self:
        """Adds `my_stars`, which is None on a board that the player has not begun."""
        mine = Progress.objects.filter(board=OuterRef("pk"), player_id=player.pk if player else 0)
        return self.annotate(my_stars=Subquery(mine.values("stars")))

    def add(self, puzzle: dice_path.Board, solution: dice_path.Solution, **details: object) -> "Board":
        assert solution.par
        assert solution.two_star
        return self.create(
            title=puzzle.title,
            layout=puzzle.layout,
            layout_hash=hash_of(puzzle.layout),
            par=solution.par,
            two_star=solution.two_star,
            **details,
        )


class Board(models.Model):
    """Its layout, par and two-star line never change, so that its table stays true."""

    kind = models.CharField(max_length=10, choices=Kind)
    slug = models.SlugField(unique=True, default=new_slug)
    number = models.PositiveSmallIntegerField(null=True, blank=True)
    date = models.DateField(null=True, blank=True, unique=True)
    title = models.CharField(max_length=60)
    note = models.CharField(max_length=200, blank=True)
    layout = models.TextField()
    layout_hash = models.CharField(max_length=64, db_index=True)
    par = models.PositiveSmallIntegerField()
    two_star = models.PositiveSmallIntegerField()
    author = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="boards")
    listed = models.BooleanField(default=True, help_text="Off once its author withdraws it.")
    hidden = models.BooleanField(default=False, help_text="Hidden by staff.")
    retired = models.BooleanField(default=False, help_text="One of the twelve whose file has changed.")
    created = models.DateTimeField(default=timezone.now)

    objects = BoardQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["number"], condition=Q(retired=False), name="one_board_a_number")
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        if self.kind == Kind.CHAPTER:
            return reverse("dice_path:board", args=[self.number])
        return reverse("boards:play", args=[self.slug])

    @property
    def puzzle(self) -> dice_path.Board:
        """The engine's view of this board."""
        return parsed(self.layout)

    @property
    def table(self) -> str:
        return f"board:{self.pk}"


class Progress(models.Model):
    """One player on one board: the open attempt, the hints so far and the best finish."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="progress", db_index=False)
    board = models.ForeignKey(Board, models.PROTECT, related_name="progress")
    began_at = models.DateTimeField(default=timezone.now)

    route = models.TextField(blank=True)
    route_at = models.DateTimeField(default=timezone.now)
    # Which page sent the route, and its count of sendings, so that a late request cannot turn it back.
    page = models.CharField(max_length=32, blank=True)
    counter = models.PositiveIntegerField(default=0)

    hinted = models.JSONField("positions where a hint was given", default=list)

    best_route = models.TextField(blank=True)
    best_rolls = models.PositiveSmallIntegerField(null=True)
    best_hints = models.PositiveIntegerField(default=0)
    best_at = models.DateTimeField(null=True)
    stars = models.PositiveSmallIntegerField(default=0)
    # When each star was first won.
    first_finish_at = models.DateTimeField(null=True)
    second_star_at = models.DateTimeField(null=True)
    third_star_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_progress_a_board")]
        verbose_name_plural = "progress"

    def __str__(self) -> str:
        return f"{self.player} on {self.board}"

    @property
    def star_times(self) -> list[datetime]:
        return [at for at in (self.first_finish_at, self.second_star_at, self.third_star_at) if at]

    def keep_if_better(self, route: str, hints: int, at: datetime) -> bool:
        """Finishes compare by rolls, then hints, then time. Says whether this one is the new best."""
        if self.best_at and (self.best_rolls or 0, self.best_hints, self.best_at) <= (len(route), hints, at):
            return False
        self.best_route, self.best_rolls, self.best_hints, self.best_at = route, len(route), hints, at
        self.stars = dice_path.stars(len(route), self.board.par, self.board.two_star)
        self._note_stars([at] * self.stars)
        return True

    def absorb(self, other: "Progress") -> None:
        """Takes the better finish and the newer attempt of the two, and the hints of both."""
        if other.route_at > self.route_at:
            self.route, self.route_at = other.route, other.route_at
            self.page, self.counter = other.page, other.counter
        if other.best_at:
            self.keep_if_better(other.best_route, other.best_hints, other.best_at)
            self._note_stars(other.star_times)
        self.hinted = list(dict.fromkeys(self.hinted + other.hinted))
        self.began_at = min(self.began_at, other.began_at)

    def _note_stars(self, times: list[datetime]) -> None:
        for name, at in zip(("first_finish_at", "second_star_at", "third_star_at"), times, strict=False):
            setattr(self, name, min(at, getattr(self, name) or at))

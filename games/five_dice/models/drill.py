"""A position that a player has answered in the drills."""

from datetime import datetime, time, timedelta, tzinfo
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engines.five_dice import Choice, Position
from games.engines.five_dice.position import read_choice, read_position, write_position
from games.players.models import Player


class DrillQuerySet(models.QuerySet["Drill"]):
    def due(self) -> Self:
        """Longest overdue first."""
        return self.filter(due__lte=timezone.now()).order_by("due", "pk")

    def on(self, position: Position) -> Self:
        return self.filter(**write_position(position))


class Drill(models.Model):
    """One that the player has ever got wrong, here or in a game, comes back when it is `due`."""

    AFTER_WRONG = timedelta(minutes=10)
    AFTER_RIGHT = timedelta(days=1)
    # Or else one that is answered rightly just before midnight would be the very next question.
    SOONEST_AFTER_RIGHT = timedelta(hours=1)
    # Each right answer in a row multiplies the wait by this, until the lesson counts as learnt.
    GROWTH, LEARNT_AFTER = 3, 6

    player = models.ForeignKey(Player, models.CASCADE, related_name="drills", db_index=False)
    card = models.CharField(max_length=250, blank=True)
    dice = models.CharField(max_length=5)
    rolls_left = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=10)
    answer = models.CharField("the latest answer", max_length=20, blank=True)
    answered_at = models.DateTimeField(default=timezone.now)
    times = models.PositiveIntegerField("times answered", default=0)
    streak = models.PositiveIntegerField("right answers in a row", default=0)
    due = models.DateTimeField(null=True)

    objects = DrillQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "card", "dice", "rolls_left"], name="one_drill_a_position")
        ]
        indexes = [
            models.Index(fields=["player", "due"], condition=models.Q(due__isnull=False), name="drills_to_come"),
            models.Index(fields=["player", "answered_at"], name="drills_answered"),
        ]

    def __str__(self) -> str:
        return f"{self.player_id}/{self.dice}"

    def get_absolute_url(self) -> str:
        return reverse("five_dice:drill", args=[self.pk])

    @property
    def position(self) -> Position:
        return read_position(self.dice, self.rolls_left, self.card)

    @property
    def choice(self) -> Choice:
        return read_choice(self.answer)

    @property
    def is_due(self) -> bool:
        return bool(self.due and self.due <= timezone.now())

    @property
    def days_put_off(self) -> int:
        """By its latest answer. A wrong one puts it off by none."""
        if not self.streak:
            return 0
        days: int = self.AFTER_RIGHT.days * self.GROWTH ** (self.streak - 1)
        return days

    def schedule(self, right: bool, comes_back: bool, zone: tzinfo) -> None:
        """After a right answer it is due from the start of a day, in the player's time `zone`."""
        self.answered_at, self.times = timezone.now(), self.times + 1
        self.streak = self.streak + 1 if right else 0
        if not right:
            self.due = self.answered_at + self.AFTER_WRONG
        elif comes_back and self.streak < self.LEARNT_AFTER:
            day = self.answered_at.astimezone(zone).date() + timedelta(days=self.days_put_off)
            self.due = max(datetime.combine(day, time.min, zone), self.answered_at + self.SOONEST_AFTER_RIGHT)
        else:
            self.due = None

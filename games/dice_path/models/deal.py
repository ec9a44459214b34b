"""A practice board that a player was dealt, and how it moved their rating."""

from typing import Self

from django.db import models
from django.utils import timezone

from games.dice_path.rating import Outcome, Rating
from games.players.models import Player

from .board import Board


class DealQuerySet(models.QuerySet["Deal"]):
    def open(self) -> Self:
        """There can be two, once a guest signs in to an account that also has one."""
        return self.filter(rated_at=None, board__hidden=False).order_by("pk")

    def rated(self) -> Self:
        return self.filter(rated_at__isnull=False).order_by("rated_at", "pk")

    def rating(self) -> Rating:
        """One player's, after the last of these."""
        last = self.rated().last()
        return Rating(last.rating, last.deviation) if last else Rating()


class Deal(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="deals", db_index=False)
    board = models.ForeignKey(Board, models.PROTECT, related_name="deals")
    lesson = models.CharField("the piece that it introduces", max_length=10, blank=True)

    rated_at = models.DateTimeField(null=True)
    outcome = models.CharField(max_length=4, choices=Outcome, blank=True)
    route = models.TextField("the first finish, unless it was skipped", blank=True)
    hints = models.PositiveIntegerField("hints before that finish", default=0)

    # These follow from the outcomes so far.
    rating = models.FloatField(default=0)
    deviation = models.FloatField(default=0)
    change = models.SmallIntegerField(default=0)

    objects = DealQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_deal_a_board")]
        indexes = [models.Index(fields=["player", "rated_at", "id"], name="deals_in_order")]

    def __str__(self) -> str:
        return f"{self.board} for {self.player}"

    def close(self, outcome: Outcome, route: str = "", hints: int = 0) -> None:
        self.outcome, self.route, self.hints, self.rated_at = outcome, route, hints, timezone.now()

    def rate(self, before: Rating) -> Rating:
        after = before.after(self.board.difficulty_score, self.outcome)
        self.rating, self.deviation = after
        self.change = round(after.value) - round(before.value)
        return after

"""What accounts say of a set."""

from django.db import models
from django.utils import timezone

from games.players.models import Player

from .board_set import BoardSet


class SetLike(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="set_likes", db_index=False)
    board_set = models.ForeignKey(BoardSet, models.CASCADE, related_name="liked_by")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "board_set"], name="one_like_a_set")]

    def __str__(self) -> str:
        return f"{self.player} likes {self.board_set}"


class SetReport(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="set_reports", db_index=False)
    board_set = models.ForeignKey(BoardSet, models.CASCADE, related_name="reports")
    reason = models.CharField(max_length=300)
    at = models.DateTimeField(default=timezone.now)
    settled = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "board_set"], name="one_report_a_set")]

    def __str__(self) -> str:
        return f"Report of {self.board_set}"

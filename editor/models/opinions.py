"""What accounts say of a published board."""

from django.db import models
from django.utils import timezone

from games.dice_path.models import Board
from games.players.models import Player


class Like(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="likes", db_index=False)
    board = models.ForeignKey(Board, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_like_a_board")]

    def __str__(self) -> str:
        return f"{self.player} likes {self.board}"


class Report(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="reports", db_index=False)
    board = models.ForeignKey(Board, models.PROTECT, related_name="reports")
    reason = models.CharField(max_length=300)
    at = models.DateTimeField(default=timezone.now)
    settled = models.BooleanField(db_default=False, default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_report_a_board")]

    def __str__(self) -> str:
        return f"Report of {self.board}"

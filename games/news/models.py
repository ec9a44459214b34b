"""One piece of news for one player, as a code with the things that it is about."""

from datetime import timedelta
from typing import Self

from django.db import models
from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from games.players.models import Block, Player


class Code(models.TextChoices):
    READY = "ready"  # someone has joined the player's waiting room
    TURN = "turn"
    NUDGE = "nudge"
    STAND_IN = "stand_in"  # a computer plays the player's seat
    END = "end"
    DUEL = "duel"  # it is settled, or has expired
    CHALLENGE = "challenge"
    ANSWER = "answer"  # someone has played the player's dice
    BOARDS = "boards"
    REMINDER = "reminder"  # only an alert, and never a line


class NoticeQuerySet(models.QuerySet["Notice"]):
    def current(self) -> Self:
        """Those that are still true and visible. So neither a move nor staff need tidy up behind them."""
        blocked = Block.objects.filter(player=OuterRef("player"), blocked=OuterRef("sender"))
        return self.filter(
            Q(version=None) | Q(version=F("game__version")),
            ~Q(code=Code.BOARDS) | Q(board__listed=True, board__hidden=False),
            Q(sender=None) | Q(sender__suspended=""),
            ~Exists(blocked),
        )

    def in_the_inbox(self) -> Self:
        return self.current().exclude(code=Code.REMINDER)

    def unread(self) -> Self:
        return self.filter(is_read=False)


class Notice(models.Model):
    """Those with one `topic` make one line and one alert."""

    KEPT = timedelta(days=30)

    player = models.ForeignKey(Player, models.CASCADE, related_name="notices", db_index=False)
    code = models.CharField(max_length=10, choices=Code)
    topic = models.CharField(max_length=80)
    at = models.DateTimeField(default=timezone.now, db_index=True)
    is_read = models.BooleanField(default=False)

    sender = models.ForeignKey(Player, models.CASCADE, null=True, related_name="notices_sent")
    game = models.ForeignKey("five_dice.Game", models.CASCADE, null=True, related_name="notices")
    version = models.PositiveSmallIntegerField("it holds only while its game is at this", null=True)
    board = models.ForeignKey("dice_path.Board", models.CASCADE, null=True, related_name="+")
    plays = models.PositiveIntegerField("of that board, on that day", default=0)

    alert_due = models.DateTimeField(null=True, default=timezone.now)
    alert_tries = models.PositiveSmallIntegerField(default=0)
    was_alerted = models.BooleanField(default=False)

    objects = NoticeQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["player", "topic"], name="notices_by_topic"),
            models.Index(fields=["alert_due"], condition=Q(alert_due__isnull=False), name="alerts_due"),
        ]

    def __str__(self) -> str:
        return self.topic

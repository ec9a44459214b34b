"""One player's wish to hear no more of another."""

from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from .player import Player


class BlockQuerySet(models.QuerySet["Block"]):
    def between(self, one: Player, other: Player) -> Self:
        """Whichever of them made it."""
        return self.filter(Q(player=one, blocked=other) | Q(player=other, blocked=one))


class Block(models.Model):
    """It stops challenges, nudges and pairing. The blocked player is not told."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="blocks_against")
    at = models.DateTimeField(default=timezone.now)

    objects = BlockQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "blocked"], name="one_block_a_pair")]

    def __str__(self) -> str:
        return f"{self.player_id} blocks {self.blocked_id}"

"""Someone whom the host has removed from a live game's waiting room."""

from django.db import models

from games.players.models import Player


class Removal(models.Model):
    """They cannot join that game, or its rematches, until a host lets them back in."""

    game = models.ForeignKey("five_dice.Game", models.CASCADE, related_name="removals", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="removals")
    name = models.CharField("their seat's name, unless an account gave it", max_length=24, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="one_removal_a_game")]

    def __str__(self) -> str:
        return f"{self.game_id}/{self.player_id}"

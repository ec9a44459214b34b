"""How many people played on each day, for the staff overview."""

from django.db import models, transaction
from django.db.models import F

from .player import Player, today


class ActiveDay(models.Model):
    day = models.DateField(primary_key=True)
    players = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.players} on {self.day}"

    @staticmethod
    def count_in(player: Player) -> None:
        """It costs no query after a player's first save of the day."""
        day = today()
        if player.last_active == day:
            return
        with transaction.atomic():
            if Player.objects.filter(pk=player.pk).exclude(last_active=day).update(last_active=day):
                ActiveDay.objects.bulk_create([ActiveDay(day=day)], ignore_conflicts=True)
                ActiveDay.objects.filter(day=day).update(players=F("players") + 1)

    @staticmethod
    def count_as_one(guest: Player, player: Player) -> None:
        """Call with both locked, as the guest signs in."""
        if guest.last_active and guest.last_active == player.last_active:
            ActiveDay.objects.filter(day=guest.last_active, players__gt=0).update(players=F("players") - 1)
        days = [day for day in (guest.last_active, player.last_active) if day]
        Player.objects.filter(pk=player.pk).update(last_active=max(days, default=None))

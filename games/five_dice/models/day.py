"""The dice that everyone gets on one day."""

from django.db import models

from .game import new_secret


class DailyDice(models.Model):
    """Made when the day's first game begins. Each game on it keeps a copy of the secret."""

    day = models.DateField(unique=True)
    secret = models.CharField(max_length=64, default=new_secret)

    class Meta:
        verbose_name_plural = "daily dice"

    def __str__(self) -> str:
        return str(self.day)

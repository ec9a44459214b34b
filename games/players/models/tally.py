"""The counts behind rate limits."""

from django.db import models


class Tally(models.Model):
    """How often something was done in one window of a rate limit."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField()
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.expires}"

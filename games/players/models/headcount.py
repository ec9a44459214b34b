"""How many ranked players hold each result, so that finding a rank need not count the players above it."""

from collections.abc import Iterable

from django.db import models, transaction
from django.db.models import Count, Sum

Place = tuple[str, int]


class HeadcountQuerySet(models.QuerySet["Headcount"]):
    def note(self, arrived: Iterable[Place] = (), left: Iterable[Place] = ()) -> None:
        """Only ever adds rows, so players who reach the same result never wait for each other."""
        changes = [(place, 1) for place in arrived] + [(place, -1) for place in left]
        self.bulk_create(Headcount(table=table, key=key, players=change) for (table, key), change in changes)

    def better_than(self, table: str, key: int) -> int:
        return self.filter(table=table, key__lt=key).aggregate(all=Sum("players"))["all"] or 0

    def fold(self) -> None:
        """Replaces each result's rows with their sum."""
        scattered = self.values_list("table", "key").annotate(rows=Count("*")).filter(rows__gt=1)
        for table, key, _ in list(scattered):
            with transaction.atomic():
                rows = dict(self.filter(table=table, key=key).select_for_update().values_list("pk", "players")[:10_000])
                self.filter(pk__in=rows).delete()
                if players := sum(rows.values()):
                    self.create(table=table, key=key, players=players)


class Headcount(models.Model):
    table = models.CharField(max_length=40)
    key = models.BigIntegerField()
    players = models.IntegerField()

    objects = HeadcountQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["table", "key", "players"], name="headcount_order")]

    def __str__(self) -> str:
        return f"{self.players:+} at {self.key} in {self.table}"

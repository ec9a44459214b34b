"""The rows of every high-score table."""

from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Self

from django.db import models, transaction
from django.db.models import Count, Q

from games.locks import lock_table

from .headcount import Headcount, Place

if TYPE_CHECKING:
    from .player import Player


_RESULT = ["key", "at", "figures", "ranked"]


def _places(standings: Iterable["Standing"]) -> list[Place]:
    return [(row.table, row.key) for row in standings if row.ranked]


class StandingQuerySet(models.QuerySet["Standing"]):
    """Change standings only through these methods, with their player locked: they keep the headcounts true."""

    def on(self, table: str) -> Self:
        """The ranked rows of one table: best first, and earliest first among equals."""
        return self.filter(table=table, ranked=True).order_by("key", "at", "player_id")

    def in_family(self, name: str) -> Self:
        """The rows of every table whose name is like `name:…`."""
        return self.filter(table__startswith=f"{name}:")

    def post(self, player: "Player", table: str, key: int, at: datetime, **figures: object) -> None:
        self.filter(player=player, table=table).replace_with([Standing.earned(player, table, key, at, **figures)])

    def replace_with(self, standings: Iterable["Standing"]) -> None:
        """Makes these rows the given ones, and writes only those that differ."""
        stored = {(row.player_id, row.table): row for row in self}
        changed, replaced = [], []
        for row in standings:
            before = stored.pop((row.player_id, row.table), None)
            if not before or any(getattr(before, name) != getattr(row, name) for name in _RESULT):
                changed.append(row)
                if before:
                    replaced.append(before)
        Headcount.objects.note(_places(changed), left=_places([*replaced, *stored.values()]))
        if stored:
            self.filter(pk__in=[row.pk for row in stored.values()]).delete()
        self.bulk_create(changed, update_conflicts=True, unique_fields=["player", "table"], update_fields=_RESULT)

    def withdraw(self) -> None:
        Headcount.objects.note(left=self.places())
        self.delete()

    def set_ranked(self, ranked: bool) -> None:
        Headcount.objects.note(left=self.places())
        self.update(ranked=ranked)
        Headcount.objects.note(self.places())

    def places(self) -> list[Place]:
        return list(self.filter(ranked=True).values_list("table", "key"))

    @transaction.atomic
    def recount(self) -> None:
        """Works every headcount out afresh."""
        lock_table(Headcount)
        Headcount.objects.all().delete()
        counts = self.filter(ranked=True).values("table", "key").annotate(players=Count("*"))
        Headcount.objects.bulk_create(Headcount(**count) for count in counts)

    def of(self, player: "Player | None", table: str) -> "Standing | None":
        return self.filter(player=player, table=table).first() if player else None


class Standing(models.Model):
    """A player's row in a high-score table. Each game packs its ranking rule into `key`: lower is better."""

    table = models.CharField(max_length=40)
    player = models.ForeignKey("players.Player", models.PROTECT, related_name="standings", db_index=False)
    key = models.BigIntegerField()
    at = models.DateTimeField()
    figures = models.JSONField()
    ranked = models.BooleanField()

    objects = StandingQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "table"], name="one_standing_a_table")]
        # Naming `ranked` as a column too lets SQLite skip to a far page without reading the rows.
        indexes = [
            models.Index(
                fields=["table", "key", "at", "player", "ranked"], condition=Q(ranked=True), name="table_order"
            )
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.table}"

    @classmethod
    def earned(cls, player: "Player", table: str, key: int, at: datetime, **figures: object) -> Self:
        """Not yet stored."""
        return cls(player_id=player.pk, table=table, key=key, at=at, figures=figures, ranked=player.ranked)

    def rank(self) -> int:
        """The rank that this result has, or for a guest would have. Equal results share one."""
        return Headcount.objects.better_than(self.table, self.key) + 1

"""The player, and the tables that every game shares."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from typing import Self

from django.conf import settings
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models, transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from .problems import Problem


def today() -> date:
    """Days turn at midnight UTC, for everyone."""
    return timezone.now().date()


def new_slug() -> str:
    """An unguessable name for an address. It has no vowels, so it spells no words."""
    return "".join(secrets.choice("23456789bcdfghjkmnpqrstvwxz") for _ in range(12))


class Player(models.Model):
    """A guest, or the holder of an account."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True)
    name = models.CharField(max_length=150, blank=True)
    barred = models.BooleanField("taken off the tables", default=False)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name or "Guest"

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.name])

    @property
    def has_account(self) -> bool:
        return self.user_id is not None

    @property
    def ranked(self) -> bool:
        return self.has_account and not self.barred

    @contextmanager
    def locked(self) -> Iterator[None]:
        """A transaction in which nobody else changes this player's rows."""
        with transaction.atomic():
            row = Player.objects.select_for_update(no_key=True).filter(pk=self.pk)
            found = row.values_list("user_id", "barred").first()
            if not found:
                raise Problem("You signed in or out in another tab just now. Try that again.", 409)
            self.user_id, self.barred = found
            yield

    @contextmanager
    def locked_with(self, other: "Player | None") -> Iterator[None]:
        """Always locks the lower number first, so that two players never wait for each other."""
        first, second = sorted([self, other or self], key=lambda player: player.pk)
        with first.locked(), second.locked():
            yield

    def set_barred(self, barred: bool) -> None:
        with self.locked():
            self.barred = barred
            self.save(update_fields=["barred"])
            self.standings.update(ranked=self.ranked)


class Session(AbstractBaseSession):
    # No constraint: while a guest is merged, their session names them until the reply is sent.
    player = models.ForeignKey(Player, models.DO_NOTHING, null=True, db_constraint=False, related_name="sessions")


class StandingQuerySet(models.QuerySet["Standing"]):
    def on(self, table: str) -> Self:
        """The ranked rows of one table: best first, and earliest first among equals."""
        return self.filter(table=table, ranked=True).order_by("key", "at", "player_id")

    def post(self, player: Player, table: str, key: int, at: datetime, **figures: object) -> None:
        row = Standing(table=table, player=player, key=key, at=at, figures=figures, ranked=player.ranked)
        changing = ["key", "at", "figures", "ranked"]
        self.bulk_create([row], update_conflicts=True, unique_fields=["player", "table"], update_fields=changing)

    def of(self, player: Player | None, table: str) -> "Standing | None":
        return self.filter(player=player, table=table).first() if player else None


class Standing(models.Model):
    """A player's row in a high-score table. Each game packs its ranking rule into `key`: lower is better."""

    table = models.CharField(max_length=40)
    player = models.ForeignKey(Player, models.CASCADE, related_name="standings", db_index=False)
    key = models.BigIntegerField()
    at = models.DateTimeField()
    figures = models.JSONField()
    ranked = models.BooleanField()

    objects = StandingQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "table"], name="one_standing_a_table")]
        # Naming `ranked` as a column too lets SQLite count a rank without reading the rows.
        indexes = [
            models.Index(
                fields=["table", "key", "at", "player", "ranked"], condition=Q(ranked=True), name="table_order"
            )
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.table}"

    def rank(self) -> int:
        """The rank that this result has, or for a guest would have. Equal results share one."""
        return Standing.objects.on(self.table).filter(key__lt=self.key).count() + 1


class Tally(models.Model):
    """How often something was done in one window of a rate limit."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField()
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.expires}"

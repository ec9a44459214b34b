"""A player, and their sessions."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from django.conf import settings
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from games.web.errors import Problem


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

    @staticmethod
    def lock(number: int) -> "Player | None":
        """Locks a player until the transaction ends, unless they are gone."""
        return Player.objects.select_for_update(no_key=True).filter(pk=number).first()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """A transaction in which nobody else changes this player's rows."""
        with transaction.atomic():
            if not (found := Player.lock(self.pk)):
                raise Problem("You signed in or out in another tab just now. Try that again.", 409)
            self.user_id, self.barred = found.user_id, found.barred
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
            self.standings.all().set_ranked(self.ranked)


class Session(AbstractBaseSession):
    # No constraint: while a guest is merged, their session names them until the reply is sent.
    player = models.ForeignKey(Player, models.DO_NOTHING, null=True, db_constraint=False, related_name="sessions")

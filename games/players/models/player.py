"""A player, and the order in which rows are locked."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from django.conf import settings
from django.db import models, transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.players.reasons import in_words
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
    suspended = models.CharField("why staff suspended them", max_length=300, blank=True, db_default="", default="")
    takes_challenges = models.BooleanField(db_default=True, default=True, editable=False)
    language = models.CharField("chosen in the settings", max_length=15, db_default="", default="", editable=False)
    browser_language = models.CharField(max_length=15, db_default="", default="", editable=False)
    created = models.DateTimeField(default=timezone.now, db_index=True)
    last_active = models.DateField("when they last played or drew", null=True, db_index=True, editable=False)
    # Their open pages and unsent play still name them.
    former_guests = models.JSONField("numbers of the latest guests who signed in as them", default=list, editable=False)

    def __str__(self) -> str:
        return self.name or _("Guest")

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.name])

    @property
    def has_account(self) -> bool:
        return self.user_id is not None

    @property
    def ranked(self) -> bool:
        return self.has_account and not self.barred and not self.suspended

    @property
    def is_staff(self) -> bool:
        """Whether they may use the staff pages now."""
        return bool(self.user and self.user.is_staff and not self.suspended)

    @property
    def is_owner(self) -> bool:
        return bool(self.user and self.user.is_superuser)

    @property
    def public_name(self) -> str:
        """What other people are shown."""
        return _("Someone") if self.suspended else str(self)

    @property
    def reading_language(self) -> str:
        """Their choice, or else that of the browser that they last used, if the site still has it."""
        known = [code for code in (self.language, self.browser_language) if code in dict(settings.LANGUAGES)]
        return known[0] if known else settings.LANGUAGE_CODE

    def check_not_suspended(self) -> None:
        if self.suspended:
            refusal = _("Your account is suspended, so you cannot do that. The reason: %(reason)s")
            raise Problem(refusal % {"reason": in_words(self.suspended)}, 403)

    @staticmethod
    def lock(number: int) -> "Player | None":
        """Locks a player until the transaction ends, unless they are gone."""
        return lock_in_order([number]).get(number)

    @contextmanager
    def locked(self, others: Iterable[int] = (), boards: QuerySet[Any] | None = None) -> Iterator[dict[int, "Player"]]:
        """A transaction in which nobody else changes this player's rows. Gives the locked players by number."""
        with transaction.atomic():
            players = lock_in_order([self.pk, *others], boards)
            if self.pk not in players:
                raise Problem(_("You signed in or out in another tab just now. Try that again."), 409, retry_after=1)
            now = players[self.pk]
            self.user_id, self.name, self.barred, self.suspended = now.user_id, now.name, now.barred, now.suspended
            yield players

    @contextmanager
    def locked_with(self, other: "Player | None") -> Iterator[None]:
        with self.locked([other.pk] if other else []):
            yield

    def set_barred(self, barred: bool) -> None:
        with self.locked():
            self.barred = barred
            self.save(update_fields=["barred"])
            self.standings.all().set_ranked(self.ranked)


def lock_in_order(players: Iterable[int], boards: QuerySet[Any] | None = None) -> dict[int, Player]:
    """The site's one lock order: players, then boards, each by number. A transaction names all that it needs at once.

    Gives those players who still exist. A transaction that changes just one board, last, need not name it.
    """
    found = Player.objects.filter(pk__in=list(players)).select_for_update(no_key=True).order_by("pk")
    locked = {player.pk: player for player in found}
    if boards is not None:
        list(boards.select_for_update(no_key=True, of=["self"]).order_by("pk").values_list("pk"))
    return locked

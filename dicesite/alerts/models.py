"""Which alerts a player wants, the browsers that get them, and the key that signs them."""

import secrets
from typing import Self

from django.db import models
from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.news.models import Code
from games.players.models import Player, Session


class Kind(models.TextChoices):
    TURN = "turn", _("It is your turn")
    NUDGE = "nudge", _("A friend nudges you")
    END = "end", _("A game ends")
    DUEL = "duel", _("Duels and challenges")
    BOARDS = "boards", _("Your boards’ plays and likes")
    REMINDER = "reminder", _("A reminder of the dailies")


KIND_OF: dict[str, Kind] = {
    Code.READY: Kind.TURN,
    Code.TURN: Kind.TURN,
    Code.STAND_IN: Kind.TURN,
    Code.NUDGE: Kind.NUDGE,
    Code.END: Kind.END,
    Code.DUEL: Kind.DUEL,
    Code.CHALLENGE: Kind.DUEL,
    Code.ANSWER: Kind.DUEL,
    Code.BOARDS: Kind.BOARDS,
    Code.REMINDER: Kind.REMINDER,
}


def new_token() -> str:
    return secrets.token_hex(16)


class Choices(models.Model):
    """A player with no row gets no alerts."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="alert_choices")
    push = models.JSONField("kinds", default=list)
    mail = models.JSONField("kinds", default=list)
    hour = models.PositiveSmallIntegerField("of the reminder", default=18)
    time_zone = models.CharField(max_length=64, default="UTC")
    remind_at = models.DateTimeField(null=True, db_index=True)
    # A worker has no request to read this from, and SITE_URL may be unset.
    origin = models.CharField("the site's address, as the player reached it", max_length=300)
    # Stored, so that a link in old mail outlasts a new SECRET_KEY.
    token = models.CharField("stops their mail", max_length=32, unique=True, default=new_token)

    class Meta:
        verbose_name_plural = "choices"

    def __str__(self) -> str:
        return f"Alerts of {self.player_id}"


class SubscriptionQuerySet(models.QuerySet["Subscription"]):
    def taken_over(self) -> Self:
        """Those whose browser is now someone else's."""
        session = Session.objects.filter(pk=OuterRef("browser"), player__isnull=False)
        return self.filter(Exists(session.exclude(player=OuterRef("player"))))


class Subscription(models.Model):
    """One browser's address at its push service, and the keys with which only it can read a message."""

    MOST = 10

    player = models.ForeignKey(Player, models.CASCADE, related_name="subscriptions")
    browser = models.CharField("hash of its visitor token", max_length=64, db_index=True)
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    created = models.DateTimeField(default=timezone.now)

    objects = SubscriptionQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Subscription of {self.player_id}"


class PushKey(models.Model):
    """One row. Every subscription is tied to it, so it is kept where a backup finds it."""

    private = models.TextField()
    public = models.CharField(max_length=100)

    def __str__(self) -> str:
        return self.public

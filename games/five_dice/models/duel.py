"""One side of a duel: a game, what became of it, and what that did to its player's rating."""

from datetime import timedelta
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.engines.rating import Estimate
from games.players.models import Player

from .game import Game

# Surer than a newcomer to practice is taken to be, since one game of dice says little.
NEWCOMER: Estimate = (1500, 200)


class DuelState(models.TextChoices):
    PLAYING = "playing"
    WAITING = "waiting"  # finished, for a rival
    TAKEN = "taken"  # a rival is playing its dice
    SETTLED = "settled"
    EXPIRED = "expired"  # it waited in vain
    UNMATCHED = "unmatched"  # its player had too many waiting, so it met only the computer
    VOID = "void"  # a sign-in put one player on both sides


class DuelQuerySet(models.QuerySet["Duel"]):
    def playing(self) -> Self:
        return self.filter(state=DuelState.PLAYING)

    def waiting(self) -> Self:
        return self.filter(state=DuelState.WAITING, waits_until__gt=timezone.now())

    def overdue(self) -> Self:
        return self.filter(state=DuelState.WAITING, waits_until__lte=timezone.now())

    def rated(self) -> Self:
        """In the order in which they moved a rating."""
        return self.filter(rating__isnull=False).order_by("settled_at")

    def rating(self) -> Estimate:
        """Of one player's."""
        last = self.rated().last()
        return last.rating_after if last else NEWCOMER


class Duel(models.Model):
    """It holds the rival's rating, so a player's own follows from their own rows."""

    State = DuelState
    WAITS, MOST_WAITING, LEFT_AFTER, SETTLED_AFTER = timedelta(days=7), 3, timedelta(days=1), 10

    game = models.OneToOneField(Game, models.CASCADE)
    # Its seat's, repeated for the indexes.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="duels", db_index=False)
    by_account = models.BooleanField("an account began it")
    state = models.CharField(max_length=10, choices=DuelState, default=State.PLAYING)
    may_wait = models.BooleanField(default=False)
    waits_until = models.DateTimeField(null=True)
    level = models.SmallIntegerField("its player's rating when it began, by which it is paired")
    rival = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")

    settled_at = models.DateTimeField(null=True)
    points = models.FloatField("1 for a win, a half for a tie", null=True)
    rival_rating = models.FloatField(null=True)
    rival_deviation = models.FloatField(null=True)
    # Null unless it was rated.
    rating = models.FloatField(null=True)
    deviation = models.FloatField(null=True)
    change = models.SmallIntegerField("in the whole numbers that are shown", null=True)

    objects = DuelQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["player", "state"], name="duels_by_state"),
            models.Index(fields=["player", "settled_at"], condition=Q(rating__isnull=False), name="rated_duels"),
            models.Index(fields=["by_account", "level", "id"], condition=Q(state="waiting"), name="waiting_duels"),
            models.Index(fields=["waits_until"], condition=Q(state="waiting"), name="expiring_duels"),
            models.Index(fields=["game"], condition=Q(state="playing"), name="unfinished_duels"),
        ]

    def __str__(self) -> str:
        return f"Duel of game {self.game_id}"

    @property
    def is_waiting(self) -> bool:
        """The scheduler may store an expiry minutes later."""
        return self.state == self.State.WAITING and bool(self.waits_until and self.waits_until > timezone.now())

    @property
    def is_open(self) -> bool:
        """Whether someone is playing its dice, or yet may."""
        return self.is_waiting or self.state in (self.State.PLAYING, self.State.TAKEN)

    @property
    def has_met(self) -> bool:
        """Whether both games are finished."""
        return bool(self.rival and self.game.finished and self.rival.game.finished)

    @property
    def rating_after(self) -> Estimate:
        assert self.rating is not None
        assert self.deviation is not None
        return self.rating, self.deviation

    @property
    def rivals_rating(self) -> Estimate:
        assert self.rival_rating is not None
        assert self.rival_deviation is not None
        return self.rival_rating, self.rival_deviation

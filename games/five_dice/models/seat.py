"""A seat at a game: who plays it, and how they did."""

from datetime import timedelta
from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.engines.five_dice import CLASSIC, Level, Rules
from games.players.models import Player

_AWAITS_JUDGEMENT = Q(closed_at__isnull=False, decisions=None)


class SeatQuerySet(models.QuerySet["Seat"]):
    def closed(self) -> Self:
        return self.exclude(closed_at=None)

    def own_play(self) -> Self:
        """Those whose total is their player's own score, on any card."""
        return self.finished().filter(own_until=None)

    def counting(self) -> Self:
        """Those that can be a best on the tables."""
        return self.own_play().filter(game__rules_name=CLASSIC.name)

    def best_on(self, rules: Rules) -> "Seat | None":
        return self.own_play().filter(game__rules_name=rules.name).select_related("game").order_by("-total").first()

    def unfinished(self) -> Self:
        return self.filter(total=None)

    def finished(self) -> Self:
        return self.exclude(total=None)

    def awaiting_judgement(self) -> Self:
        return self.filter(_AWAITS_JUDGEMENT).exclude(player=None)


class Seat(models.Model):
    """A player's, a computer's, or that of someone else at the player's device. `names.py` says what it is called."""

    STAND_IN = Level.SHARP
    # A page in view says that it is there more often than this.
    PRESENCE = timedelta(seconds=35)

    game = models.ForeignKey("five_dice.Game", models.CASCADE)
    number = models.PositiveSmallIntegerField("place in the order of play, from 0")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats", db_index=False)
    name = models.CharField("a name that someone typed", max_length=24, blank=True)
    namesake = models.BooleanField("an account had that name when a guest took it", db_default=False, default=False)
    # Random, and the same on all of that player's seats, so that a friend's record against them stays in one piece.
    deleted_player = models.CharField("stands for a player who is deleted", max_length=12, db_default="", default="")
    level = models.CharField("a computer's level", max_length=10, blank=True)
    # A sign-in can leave a player with two games on one day's dice. Only one of them has this.
    try_for = models.DateField("the day for which it is its player's one try", null=True)

    stood_in = models.BooleanField("a computer plays it for now", default=False)
    left = models.BooleanField(default=False)
    here_until = models.DateTimeField(null=True)

    # Null while every decision is the player's own. The coach, a stand-in, a shared device and known dice end that.
    own_until = models.PositiveSmallIntegerField("version", null=True)
    # When there were no more of its player's own decisions to come.
    closed_at = models.DateTimeField(null=True)
    total = models.PositiveSmallIntegerField("the card's total, once the game is finished", null=True)
    # Null from `closed_at` until the whole-game table has judged them.
    decisions = models.PositiveSmallIntegerField(null=True)
    points_lost = models.FloatField(null=True)

    objects = SeatQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["closed_at"], condition=_AWAITS_JUDGEMENT, name="unjudged_seats"),
            models.Index(fields=["player", "closed_at"], condition=Q(closed_at__isnull=False), name="closed_seats"),
            models.Index(fields=["player", "total"], name="seats_by_total"),
            models.Index(fields=["try_for", "total"], condition=Q(try_for__isnull=False), name="tries_on_a_day"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "try_for"], condition=Q(try_for__isnull=False), name="one_try_a_day"
            )
        ]

    def __str__(self) -> str:
        return f"{self.game_id}/{self.number}"

    @property
    def account(self) -> Player | None:
        return self.player if self.player and self.player.has_account else None

    @property
    def played_by(self) -> Level | None:
        if self.level:
            return Level(self.level)
        return self.STAND_IN if self.stood_in else None

    @property
    def is_here(self) -> bool:
        return bool(self.here_until and self.here_until > timezone.now())

    @property
    def had_stand_in(self) -> bool:
        """Nothing else ends a player's own decisions in a live game."""
        return self.own_until is not None if self.game.live else self.stood_in

    @property
    def score(self) -> int | None:
        """Its total, if that counts on the tables."""
        return self.total if self.own_until is None and self.game.is_classic else None

    @property
    def awaits_judgement(self) -> bool:
        return bool(self.player_id and self.closed_at) and self.decisions is None

    def belongs_to(self, player: Player | None) -> bool:
        return player is not None and self.player_id == player.pk

    def is_own_play_of(self, player: Player | None) -> bool:
        """On a shared device there is no telling whose a seat was."""
        return self.belongs_to(player) and not self.game.shared and not self.had_stand_in

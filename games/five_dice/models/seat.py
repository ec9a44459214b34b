"""A seat at a game: who plays it, and how it ranks."""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple, Self

from django.db import models
from django.utils import timezone

from games.engines.five_dice import Level
from games.five_dice import names
from games.players.models import Player


class Seat(NamedTuple):
    """What a card says of a seat. `GameSeat` is its row."""

    name: str
    level: Level | None = None


def told_apart(seats: list[Seat]) -> list[Seat]:
    """Numbers the second and later seats of one name."""
    distinct = names.told_apart([seat.name for seat in seats])
    return [seat._replace(name=name) for seat, name in zip(seats, distinct, strict=True)]


def shown_together(rows: list["GameSeat"]) -> list[Seat]:
    """Seats of live games, named for one page. An account keeps its name, whoever took it first."""
    accounts = {names.stem_of(row.account.public_name) for row in rows if row.account}
    return told_apart([Seat(row.name_beside(accounts), row.played_by) for row in rows])


class GameSeatQuerySet(models.QuerySet["GameSeat"]):
    def closed(self) -> Self:
        return self.exclude(closed_at=None)

    def counting(self) -> Self:
        """Those whose score can be a best."""
        return self.exclude(score=None)

    def awaiting_judgement(self) -> Self:
        return self.filter(closed_at__isnull=False, decisions=None).exclude(player=None)


class GameSeat(models.Model):
    """It joins a game to a player, or names a computer or someone at the same device."""

    STAND_IN = Level.SHARP
    # A page in view says that it is there more often than this.
    PRESENCE = timedelta(seconds=35)

    game = models.ForeignKey("five_dice.Game", models.CASCADE, related_name="seat_rows")
    number = models.PositiveSmallIntegerField("place in the order of play, from 0")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    name = models.CharField("name, unless an account gives it", max_length=24, blank=True)
    namesake = models.BooleanField("an account had that name when a guest took it", db_default=False, default=False)
    # Random, and the same on all of that player's seats, so that a friend's record against them stays in one piece.
    deleted_player = models.CharField("stands for a player who is deleted", max_length=12, db_default="", default="")
    level = models.CharField("a computer's level", max_length=10, blank=True)

    stood_in = models.BooleanField("a computer plays it for now", default=False)
    left = models.BooleanField(default=False)
    here_until = models.DateTimeField(null=True)

    # Null while every decision is the player's own. The coach, a stand-in and sharing a device each end that.
    own_until = models.PositiveSmallIntegerField("version", null=True)
    # When there were no more of its player's own decisions to come.
    closed_at = models.DateTimeField(null=True)
    score = models.PositiveSmallIntegerField("final total, if it counts on the tables", null=True)
    # Null from `closed_at` until the whole-game table has judged them.
    decisions = models.PositiveSmallIntegerField(null=True)
    points_lost = models.FloatField(null=True)

    objects = GameSeatQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["closed_at"],
                condition=models.Q(closed_at__isnull=False, decisions=None),
                name="unjudged_seats",
            )
        ]

    def __str__(self) -> str:
        return self.name_beside(accounts=())

    def name_beside(self, accounts: Collection[str]) -> str:
        """Takes the stems of their names.

        An account's name is never copied here, so a change of name or a suspension shows in every game.
        """
        if self.account:
            return names.of_player(self.account)
        if not self.name:
            return "Someone"
        if self.level:
            return self.name
        return names.of_guest(self.name, is_taken=self.namesake or names.stem_of(self.name) in accounts)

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

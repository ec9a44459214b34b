"""A game of Five Dice: its seats, its secret and its log."""

import secrets
from functools import cached_property, lru_cache, reduce
from typing import NamedTuple, Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engines import five_dice
from games.engines.five_dice import Level, fair_dice
from games.engines.five_dice.game import read_action
from games.players.models import Player, new_slug

_CHECKPOINT = 8


def new_secret() -> str:
    return secrets.token_hex(32)


@lru_cache(maxsize=1024)
def _replayed(seats: int, log: str) -> five_dice.Game:
    """Goes on from the last checkpoint, which an earlier move has usually replayed already."""
    lines = log.splitlines()
    checkpoint = (len(lines) - 1) // _CHECKPOINT * _CHECKPOINT
    game = _replayed(seats, "\n".join(lines[:checkpoint])) if checkpoint > 0 else five_dice.Game.of(seats)
    return reduce(five_dice.Game.after, map(read_action, lines[max(checkpoint, 0) :]), game)


class Seat(NamedTuple):
    name: str
    level: Level | None = None


def is_shared(seats: list[Seat]) -> bool:
    return len(seats) > 1 and not seats[1].level


class GameQuerySet(models.QuerySet["Game"]):
    def in_progress(self) -> Self:
        return self.filter(state=Game.State.PLAYING).order_by("-updated", "-pk")

    def resumable(self) -> Self:
        """In progress, with at least one roll made."""
        return self.in_progress().filter(version__gt=0)

    def of_kind(self, seats: list[Seat]) -> Self:
        """The shared games if these seats would share one, and otherwise the player's own."""
        return self.filter(shared=is_shared(seats))

    def ended(self) -> Self:
        return self.exclude(state=Game.State.PLAYING)

    def awaiting_judgement(self) -> Self:
        return self.filter(closed_at__isnull=False, decisions=None)

    def finished(self) -> Self:
        return self.filter(state=Game.State.FINISHED)

    def counting(self) -> Self:
        """The games whose score can be a best."""
        return self.finished().filter(shared=False, coached_at=None)


class Game(models.Model):
    """Its player has the first seat. The scorecards follow from the log; the figures below repeat what ranks."""

    class State(models.TextChoices):
        PLAYING = "playing"
        FINISHED = "finished"
        ABANDONED = "abandoned"

    slug = models.SlugField(unique=True, default=new_slug)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games")
    seating = models.JSONField("a [name, level] for each seat")
    shared = models.BooleanField("played by several people on one device", default=False)
    secret = models.CharField(max_length=64, default=new_secret)
    log = models.TextField("an action a line", blank=True)
    version = models.PositiveSmallIntegerField("actions so far", default=0)
    state = models.CharField(max_length=10, choices=State, default=State.PLAYING)
    coached_at = models.PositiveSmallIntegerField("version when the coach was first asked", null=True)
    began = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)

    score = models.PositiveSmallIntegerField(null=True)
    totals = models.JSONField("each seat's final total", default=list)
    # When its player's own decisions ended: at the finish, on giving up or on asking the coach.
    closed_at = models.DateTimeField(null=True)
    # Null from then until the whole-game table has judged them.
    decisions = models.PositiveSmallIntegerField(null=True)
    points_lost = models.FloatField(null=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["closed_at"], condition=models.Q(closed_at__isnull=False, decisions=None), name="unjudged"
            )
        ]

    def __str__(self) -> str:
        others = ", ".join(seat.name for seat in self.seats[1:])
        if self.shared:
            return f"{self.seats[0].name}, {others}"
        return f"Against {others}" if others else "Solo"

    def get_absolute_url(self) -> str:
        return reverse("five_dice:game", args=[self.slug])

    @property
    def seats(self) -> list[Seat]:
        return [Seat(name, level and Level(level)) for name, level in self.seating]

    @property
    def actions(self) -> list[five_dice.Action]:
        return [read_action(line) for line in self.log.splitlines()]

    @cached_property
    def now(self) -> five_dice.Game:
        """The engine's view of this game."""
        return self.as_at(self.version)

    def as_at(self, version: int) -> five_dice.Game:
        return _replayed(len(self.seating), "\n".join(self.log.splitlines()[:version]))

    @property
    def scores(self) -> list[tuple[str, int]]:
        """Each seat's name and its total so far."""
        totals = self.totals or [card.total for card in self.now.cards]
        return [(seat.name, total) for seat, total in zip(self.seats, totals, strict=True)]

    @property
    def fingerprint(self) -> str:
        return fair_dice.fingerprint(self.secret)

    @property
    def playing(self) -> bool:
        return self.state == self.State.PLAYING

    @property
    def coached(self) -> bool:
        return self.coached_at is not None

    @property
    def counts(self) -> bool:
        """Whether its score can be a best."""
        return not self.shared and not self.coached

    @property
    def computer_to_move(self) -> Level | None:
        return self.seats[self.now.seat].level if self.playing else None

    @property
    def record(self) -> dict[str, object]:
        """What anyone needs to check the dice. The secret is kept back until the game has ended."""
        return {
            "seats": [seat.name for seat in self.seats],
            "hash": self.fingerprint,
            "secret": None if self.playing else self.secret,
            "log": self.log.splitlines(),
        }

    def append(self, action: five_dice.Action) -> None:
        self.now = self.now.after(action)
        self.log, self.version, self.updated = f"{self.log}{action}\n", self.version + 1, timezone.now()
        if self.now.over:
            self.state = self.State.FINISHED
            self.note_totals()

    def note_totals(self) -> None:
        self.totals = [card.total for card in self.now.cards if self.now.over]
        self.score = self.totals[0] if self.totals else None

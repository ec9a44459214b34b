"""A game of Five Dice: its kind, its secret and its log."""

import secrets
from datetime import date, timedelta
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.engines import five_dice
from games.five_dice import logs
from games.players.models import Player, new_slug, today

from .seat import Seat, SeatQuerySet


def new_secret() -> str:
    return secrets.token_hex(32)


def yesterday() -> date:
    """The earliest day whose dice can still be played."""
    return today() - timedelta(days=1)


class GameKind(models.TextChoices):
    OWN = "own"  # alone, or against computers
    SHARED = "shared"  # several people on one device
    LIVE = "live"  # friends, each on their own device
    DAILY = "daily"  # alone, on a day's dice
    CHALLENGE = "challenge"  # alone, on the dice of a seat in another game, or on new dice to send to someone
    DUEL = "duel"  # alone, on dice that one stranger plays too


class GameState(models.TextChoices):
    GATHERING = "gathering"
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


_OPEN = (GameState.GATHERING, GameState.PLAYING)


class GameQuerySet(models.QuerySet["Game"]):
    def played_by(self, player: Player) -> Self:
        return self.filter(pk__in=player.seats.values("game"))

    def open_to(self, player: Player) -> Self:
        """Those that have not ended, and that the player has not left. It reads none of their finished games."""
        theirs = self.filter(pk__in=player.seats.unfinished().filter(left=False).values("game"))
        return theirs.exclude(state=GameState.ABANDONED).exclude(day__lt=yesterday())

    def resumable_by(self, player: Player) -> Self:
        """On one device, with a roll made, or a duel, which counts even without one. A day's try has its own page."""
        begun = Q(version__gt=0) | Q(kind=GameKind.DUEL)
        return self.open_to(player).filter(begun).exclude(kind__in=[GameKind.LIVE, GameKind.DAILY])

    def tries_of(self, player: Player, days: list[date]) -> Self:
        return self.filter(pk__in=player.seats.filter(try_for__in=days).values("game"))

    def out_of_time(self) -> Self:
        """Games on a day's dice that the end of the next day found open."""
        return self.filter(state=GameState.PLAYING, day__lt=yesterday())

    def live(self) -> Self:
        return self.filter(kind=GameKind.LIVE)

    def open(self) -> Self:
        return self.filter(state__in=_OPEN)

    def finished(self) -> Self:
        return self.filter(state=GameState.FINISHED)

    def with_seats(self) -> list["Game"]:
        """Latest first, in one query."""
        return sorted(_games_of(Seat.objects.filter(game__in=self)), key=attrgetter("updated", "pk"), reverse=True)


def _games_of(seats: SeatQuerySet) -> list["Game"]:
    games = []
    in_order = sorted(seats.select_related("game__challenged", "player"), key=attrgetter("game_id", "number"))
    for _, group in groupby(in_order, attrgetter("game_id")):
        together = list(group)
        game = together[0].game
        game.take_seats(together)
        games.append(game)
    return games


class Game(models.Model):
    """Its seats say who plays and how they did, and the cards follow from its log."""

    Kind = GameKind
    State = GameState

    slug = models.SlugField(unique=True, default=new_slug)
    kind = models.CharField(max_length=10, choices=Kind)
    rules_name = models.CharField(max_length=10, db_default=five_dice.CLASSIC.name, default=five_dice.CLASSIC.name)
    state = models.CharField(max_length=10, choices=State, default=State.PLAYING)
    secret = models.CharField(max_length=64, default=new_secret)
    log = models.TextField("an action a line", blank=True)
    version = models.PositiveSmallIntegerField("actions so far", default=0)
    # A stream tells of these as it does of actions, and a move that was worked out before one is worked out again.
    changes = models.PositiveIntegerField("changes other than actions", default=0)
    began = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)

    coached = models.BooleanField(default=False)
    coach_afterwards = models.BooleanField("the coach speaks after a costly choice", db_default=False, default=False)
    is_slow = models.BooleanField("friends play it over days", db_default=False, default=False)
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    day = models.DateField("the day whose dice these are", null=True)
    # Not a foreign key: the dice stay known after that game is deleted.
    original = models.CharField("slug of the game that it is set against", max_length=50, db_default="", default="")
    dice_seat = models.PositiveSmallIntegerField("the seat whose dice it replays, from 0", db_default=0, default=0)
    challenged = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="challenges")

    objects = GameQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["updated"], condition=Q(state="finished"), name="finished_games"),
            models.Index(fields=["state"], condition=Q(kind="live"), name="live_games"),
            models.Index(fields=["day"], condition=Q(day__isnull=False, state="playing"), name="open_on_a_day"),
            models.Index(fields=["original"], name="set_against"),
        ]

    def __str__(self) -> str:
        return self.slug

    def get_absolute_url(self) -> str:
        return reverse("five_dice:game", args=[self.slug])

    @staticmethod
    def at(slug: str) -> "Game | None":
        """With its seats, in one query."""
        return next(iter(_games_of(Seat.objects.filter(game__slug=slug))), None)

    @cached_property
    def seats(self) -> list[Seat]:
        """In the order of play."""
        return list(self.seat_set.select_related("player").order_by("number"))

    def take_seats(self, seats: list[Seat]) -> None:
        """In memory."""
        self.seats = seats
        for seat in seats:
            seat.game = self

    def seats_of(self, player: Player | None) -> list[Seat]:
        """A live game can have two, once a guest signs in to an account that also has one."""
        return [seat for seat in self.seats if seat.belongs_to(player)]

    def reread(self) -> None:
        """Locks it until the transaction ends."""
        self.refresh_from_db(from_queryset=Game.objects.select_for_update(no_key=True))
        for worked_out in ("now", "seats"):
            vars(self).pop(worked_out, None)

    @property
    def rules(self) -> five_dice.Rules:
        return five_dice.RULES[self.rules_name]

    @property
    def is_classic(self) -> bool:
        """Only then can it count on a table, for accuracy or for the drills."""
        return self.rules is five_dice.CLASSIC

    @property
    def live(self) -> bool:
        return self.kind == self.Kind.LIVE

    @property
    def shared(self) -> bool:
        return self.kind == self.Kind.SHARED

    @property
    def is_duel(self) -> bool:
        return self.kind == self.Kind.DUEL

    @property
    def known_dice(self) -> bool:
        """Whether other games have its secret too, so that its player may know the rolls."""
        return self.kind in (self.Kind.DAILY, self.Kind.CHALLENGE, self.Kind.DUEL)

    @property
    def gathering(self) -> bool:
        return self.state == self.State.GATHERING

    @property
    def playing(self) -> bool:
        """A day's try is out of time at the end of the next day, which the scheduler may store minutes later."""
        return self.state == self.State.PLAYING and not (self.day and self.day < yesterday())

    @property
    def finished(self) -> bool:
        return self.state == self.State.FINISHED

    @property
    def has_begun(self) -> bool:
        return self.state == self.State.PLAYING or self.version > 0

    @property
    def has_ended(self) -> bool:
        return not self.gathering and not self.playing

    @property
    def open_rematch(self) -> "Game | None":
        """One that was called off makes way for another."""
        return self.rematch if self.rematch and self.rematch.state != self.State.ABANDONED else None

    @property
    def host(self) -> Seat | None:
        """The first person. Whoever follows takes over if they leave."""
        return next((seat for seat in self.seats if not seat.level), None)

    @property
    def original_seat(self) -> Seat | None:
        """The seat that it is set against, unless that game has been deleted."""
        original = Game.at(self.original) if self.original else None
        return original.seats[self.dice_seat - original.dice_seat] if original else None

    @property
    def actions(self) -> list[five_dice.Action]:
        return logs.actions_in(self.log)

    @cached_property
    def now(self) -> five_dice.Game:
        """The engine's view of this game."""
        return self.as_at(self.version)

    def as_at(self, version: int) -> five_dice.Game:
        return logs.replayed(self.rules, len(self.seats), logs.up_to(self.log, version))

    @property
    def seat_to_move(self) -> Seat:
        return self.seats[self.now.seat]

    @property
    def computer_to_move(self) -> five_dice.Level | None:
        return self.seat_to_move.played_by if self.playing else None

    @property
    def is_paused(self) -> bool:
        """Computers wait while no person is playing, so that whoever comes back still finds a game."""
        return all(seat.played_by for seat in self.seats)

    def is_turn_of(self, player: Player | None) -> bool:
        """The player whose device is shared moves for everyone at it."""
        if not self.playing or self.computer_to_move:
            return False
        return (self.seats[0] if self.shared else self.seat_to_move).belongs_to(player)

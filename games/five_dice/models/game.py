"""A game of Five Dice: its seats, its secret and its log."""

import secrets
from datetime import timedelta
from functools import cached_property, lru_cache, reduce
from typing import Any

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.engines import five_dice
from games.engines.five_dice import Level, fair_dice
from games.engines.five_dice.game import DiceSource, read_action
from games.five_dice.names import is_the_sites_word, of_player
from games.players.models import Player, new_slug, today

from .game_queries import OPEN, GameQuerySet, GameState, seats_in_order, yesterday
from .seat import GameSeat, Seat, shown_together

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


class Game(models.Model):
    """The scorecards follow from the log.

    A game on one device belongs to its player, who has the first seat. A live game is played among friends, each on
    their own device, and belongs to none of them.
    """

    # After this long without a move, the others may let a computer play the seat.
    PATIENCE = timedelta(minutes=2)

    State = GameState

    slug = models.SlugField(unique=True, default=new_slug)
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="games")
    seating = models.JSONField("a [name, level] for each seat")
    shared = models.BooleanField("played by several people on one device", default=False)
    live = models.BooleanField(default=False)
    # Beside `version`, so that a stream can tell of a seat that was taken, left or returned to.
    changes = models.PositiveIntegerField("changes other than actions", default=0)
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    secret = models.CharField(max_length=64, default=new_secret)
    log = models.TextField("an action a line", blank=True)
    version = models.PositiveSmallIntegerField("actions so far", default=0)
    state = models.CharField(max_length=10, choices=State, default=State.PLAYING)
    coached_at = models.PositiveSmallIntegerField("version when the coach was first asked", null=True)
    coach_afterwards = models.BooleanField("the coach speaks after a costly choice", db_default=False, default=False)
    began = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)

    # Either of these means that the secret is not this game's alone, so its player may know the rolls.
    day = models.DateField("the day whose dice these are", null=True)
    # Not a foreign key: the dice stay known after that game is deleted.
    original = models.CharField("slug of the game that it is set against", max_length=50, db_default="", default="")
    seats_before = models.PositiveSmallIntegerField("it has the dice of the seat after", db_default=0, default=0)
    extra_try = models.BooleanField("a sign-in left its player two for the day", db_default=False, default=False)

    score = models.PositiveSmallIntegerField(null=True)
    totals = models.JSONField("each seat's final total", default=list)
    # On one device these repeat the first seat's, for programs that read them here. The site reads the seat.
    closed_at = models.DateTimeField(null=True)
    decisions = models.PositiveSmallIntegerField(null=True)
    points_lost = models.FloatField(null=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["closed_at"], condition=models.Q(closed_at__isnull=False, decisions=None), name="unjudged"
            ),
            models.Index(fields=["updated"], condition=models.Q(state="finished"), name="finished_games"),
            models.Index(fields=["state"], condition=models.Q(live=True), name="live_games"),
            models.Index(fields=["day"], condition=models.Q(day__isnull=False, state="playing"), name="open_on_a_day"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["day", "player"], condition=models.Q(day__isnull=False, extra_try=False), name="one_try_a_day"
            )
        ]

    def __str__(self) -> str:
        if self.known_dice:
            return f"The dice of {date_format(self.day, 'j F')}" if self.day else "The same dice"
        names = [seat.name for seat in self.seats]
        if self.shared or self.live:
            return ", ".join(names)
        return f"Against {', '.join(names[1:])}" if names[1:] else "Solo"

    def save(self, *arguments: Any, **options: Any) -> None:
        if not self._state.adding or self.live:
            super().save(*arguments, **options)
            return
        with transaction.atomic():
            super().save(*arguments, **options)
            GameSeat.objects.bulk_create(self._seats_on_one_device())

    def get_absolute_url(self) -> str:
        return reverse("five_dice:game", args=[self.slug])

    @cached_property
    def rows(self) -> list[GameSeat]:
        """The seats' rows, in the order of play."""
        rows = list(seats_in_order().filter(game=self))
        for row in rows:
            row.game = self
        return rows

    @property
    def seats(self) -> list[Seat]:
        """A move on one device reads no rows, since `seating` has all that it needs."""
        if self.live:
            return shown_together(self.rows)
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
    def dice_source(self) -> DiceSource:
        return fair_dice.source(self.secret, self.seats_before)

    @property
    def known_dice(self) -> bool:
        return bool(self.day or self.original)

    @cached_property
    def sealed(self) -> bool:
        """Whether these are a day's dice on which somebody may still begin or finish their try."""
        if not self.day or self.day < yesterday():
            return False
        return self.day >= today() or Game.objects.in_progress().filter(day=self.day).exists()

    @property
    def shown_secret(self) -> str | None:
        return self.secret if self.has_ended and not self.sealed else None

    @property
    def playing(self) -> bool:
        return self.state == self.State.PLAYING

    @property
    def coached(self) -> bool:
        return self.coached_at is not None

    @property
    def gathering(self) -> bool:
        return self.state == self.State.GATHERING

    @property
    def has_begun(self) -> bool:
        return self.playing or self.version > 0

    @property
    def has_ended(self) -> bool:
        return self.state not in OPEN

    @property
    def overdue(self) -> bool:
        return self.playing and timezone.now() - self.updated >= self.PATIENCE

    @property
    def host(self) -> GameSeat | None:
        """The first person. Whoever follows takes over if they leave."""
        return next((row for row in self.rows if not row.level), None)

    @property
    def computer_to_move(self) -> Level | None:
        return self.seats[self.now.seat].level if self.playing else None

    @property
    def record(self) -> dict[str, object]:
        """What anyone needs to check the dice. The secret is kept back until every game on it has ended."""
        record: dict[str, object] = {
            "seats": [seat.name for seat in self.seats],
            "hash": self.fingerprint,
            "secret": self.shown_secret,
            "log": self.log.splitlines(),
        }
        return record | {"seats_before": self.seats_before} if self.seats_before else record

    def public_name(self, seat: int) -> str:
        """What other people call a seat, where its own player's pages say "You"."""
        if seat == 0 and self.player and not self.shared:
            return of_player(self.player)
        name = self.seats[seat].name
        if self.shared and is_the_sites_word(name):
            return _("Player %(number)d") % {"number": seat + 1}
        return name

    def hides_rolls_from(self, player: Player | None) -> bool:
        return self.sealed and not (player and player.games.finished().filter(day=self.day).exists())

    def hide_suspended_names(self) -> None:
        """In memory. The names that a suspended player typed for a shared game's seats go with their own."""
        if self.shared and self.player and self.player.suspended:
            self.seating = [[f"Player {number}", None] for number in range(1, len(self.seating) + 1)]

    def heed_deadline(self) -> None:
        """Closes it, in memory, if it is out of time. The scheduler stores that, but may be minutes late."""
        if self.playing and self.day and self.day < yesterday():
            self.state = self.State.ABANDONED

    def seats_of(self, player: Player | None) -> list[GameSeat]:
        """There can be two, once a guest signs in to an account that also has one."""
        return [row for row in self.rows if player and row.player_id == player.pk]

    def reread(self) -> None:
        """Locks it until the transaction ends. A transaction locks players first, and games by number."""
        self.refresh_from_db(from_queryset=Game.objects.select_for_update(no_key=True))
        for worked_out in ("now", "rows"):
            vars(self).pop(worked_out, None)

    def append(self, action: five_dice.Action) -> None:
        self.now = self.now.after(action)
        self.log, self.version, self.updated = f"{self.log}{action}\n", self.version + 1, timezone.now()
        if self.now.over:
            self.state = self.State.FINISHED
            self.note_totals()

    def note_totals(self) -> None:
        self.totals = [card.total for card in self.now.cards if self.now.over]
        self.score = self.totals[0] if self.totals else None

    def _seats_on_one_device(self) -> list[GameSeat]:
        rows = [
            GameSeat(game=self, number=number, name=seat.name, level=seat.level or "")
            for number, seat in enumerate(self.seats)
        ]
        first = rows[0]
        first.player_id = self.player_id
        first.own_until = 0 if self.shared or self.known_dice else self.coached_at
        first.closed_at, first.decisions, first.points_lost = self.closed_at, self.decisions, self.points_lost
        first.score = self.score if first.own_until is None else None
        return rows

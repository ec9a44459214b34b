"""The states of a game, and the questions asked of many games."""

from datetime import date, timedelta
from typing import TYPE_CHECKING, Self

from django.db import models

from games.players.models import Player, today

from .seat import GameSeat, Seat

if TYPE_CHECKING:
    from .game import Game  # noqa: F401 (named in the queryset's base)


class GameState(models.TextChoices):
    GATHERING = "gathering"
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


OPEN = (GameState.GATHERING, GameState.PLAYING)


def is_shared(seats: list[Seat]) -> bool:
    return len(seats) > 1 and not seats[1].level


def yesterday() -> date:
    """The earliest day whose dice can still be played."""
    return today() - timedelta(days=1)


def seats_in_order() -> models.QuerySet[GameSeat]:
    return GameSeat.objects.select_related("player").order_by("number")


class GameQuerySet(models.QuerySet["Game"]):
    def in_progress(self) -> Self:
        return self.filter(state=GameState.PLAYING).exclude(day__lt=yesterday()).order_by("-updated", "-pk")

    def out_of_time(self) -> Self:
        """Games on a day's dice that the end of the next day found open."""
        return self.filter(state=GameState.PLAYING, day__lt=yesterday())

    def on_fresh_dice(self) -> Self:
        return self.filter(day=None, original="")

    def daily_tries(self) -> Self:
        """The games that count for a day's spread and for a streak: one a day for each player."""
        return self.filter(day__isnull=False, extra_try=False)

    def resumable(self) -> Self:
        """In progress, with at least one roll made."""
        return self.in_progress().filter(version__gt=0)

    def of_kind(self, seats: list[Seat]) -> Self:
        """The shared games if these seats would share one, and otherwise the player's own."""
        return self.on_fresh_dice().filter(shared=is_shared(seats))

    def ended(self) -> Self:
        return self.exclude(state__in=OPEN)

    def open_with_friends(self) -> Self:
        return self.filter(live=True, state__in=OPEN)

    def sat_at_by(self, player: Player) -> Self:
        """Not those that the player has left."""
        return self.filter(pk__in=player.seats.filter(left=False).values("game"))

    def with_seats(self) -> Self:
        return self.prefetch_related(models.Prefetch("seat_rows", seats_in_order(), to_attr="rows"))

    def awaiting_judgement(self) -> Self:
        return self.filter(closed_at__isnull=False, decisions=None)

    def finished(self) -> Self:
        return self.filter(state=GameState.FINISHED)

    def counting(self) -> Self:
        """The games whose score can be a best."""
        return self.finished().on_fresh_dice().filter(shared=False, coached_at=None)

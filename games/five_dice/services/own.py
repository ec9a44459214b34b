"""Starts a player's own games and those that they share a device for, and brings in the coach."""

from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from games.engines.five_dice import CLASSIC, Rules
from games.five_dice.models import Game, Seat
from games.players.models import Player

from . import moves
from .changes import NEW_GAMES, editing, new_game


class LineUp(NamedTuple):
    """The `people` at one device, by name, or else the levels of the `computers` that the player takes on."""

    people: tuple[str, ...] = ()
    computers: tuple[str, ...] = ()
    rules: Rules = CLASSIC

    @classmethod
    def of(cls, game: Game) -> "LineUp":
        people = tuple(seat.name for seat in game.seats if seat.name)
        return cls(people, tuple(seat.level for seat in game.seats if seat.level), game.rules)

    @property
    def kind(self) -> str:
        return Game.Kind.SHARED if self.people else Game.Kind.OWN


class InProgress(Exception):
    """Starting would mean giving up a game that the player has not agreed to lose."""


def start(player: Player, line_up: LineUp, giving_up: list[str]) -> Game:
    """A player has one game of their own open, and one shared. Else a blunder could be parked for ever."""
    with player.locked():
        NEW_GAMES.spend(player.pk)
        earlier = Game.objects.open_to(player).filter(kind=line_up.kind).select_for_update(no_key=True)
        games = list(earlier.order_by("pk"))
        if any(game.version and game.slug not in giving_up for game in games):
            raise InProgress
        for game in games:
            if not game.version and LineUp.of(game) == line_up:  # a double click
                return game
            with editing(player, game):
                game.state, game.updated = Game.State.ABANDONED, timezone.now()
        seats = [Seat(name=name) for name in line_up.people] or [Seat()]
        seats[0].player = player
        seats += [Seat(level=level) for level in line_up.computers]
        return new_game(line_up.kind, seats, rules_name=line_up.rules.name)


def check_has_coach(game: Game) -> None:
    moves.check_playing(game)
    if game.live:
        raise moves.Declined(_("There is no coach among friends. Each seat gets its review at the end."))
    if game.known_dice:
        raise moves.Declined(_("There is no coach on dice that others play too. You get a review at the end."))


def mark_coached(player: Player, game: Game) -> None:
    if game.coached:
        return
    version = game.version
    with editing(player, game):
        moves.check_version(game, version)
        check_has_coach(game)
        game.coached, seat = True, game.seats[0]
        if seat.own_until is None:
            seat.own_until = version
            seat.save(update_fields=["own_until"])


def set_coach_afterwards(player: Player, game: Game, speaks: bool) -> None:
    if speaks:
        mark_coached(player, game)
    game.coach_afterwards = speaks
    Game.objects.filter(pk=game.pk).update(coach_afterwards=speaks)

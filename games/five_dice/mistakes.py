"""Finds the mistakes in a player's latest games."""

from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from games.engines.five_dice import CLASSIC, Position
from games.engines.five_dice.lessons import Kind, has_one_answer, kind_of
from games.engines.five_dice.reasons import Reasons
from games.engines.five_dice.review import choices_made
from games.engines.five_dice.study import judge, options
from games.players.models import Player

from . import logs
from .models import Game, Seat
from .table_file import BONUS_TABLE, TABLE

GAMES = 10


class Mistake(NamedTuple):
    """`position` has no rival. Only one with a single clear answer is `worth_asking`."""

    position: Position
    kind: Kind
    cost: float
    worth_asking: bool


class Played(NamedTuple):
    at: datetime
    mistakes: tuple[Mistake, ...]


def latest_games(player: Player | None) -> list[Played]:
    """Latest first. On a shared device there is no telling whose a choice was, and a stand-in's are not theirs."""
    if not player:
        return []
    ended = player.seats.closed().filter(game__state__in=[Game.State.FINISHED, Game.State.ABANDONED])
    latest = (
        ended.filter(game__version__gt=1, game__rules_name=CLASSIC.name)
        .exclude(game__kind=Game.Kind.SHARED)
        .order_by("-closed_at")[:GAMES]
    )
    return [
        Played(game.updated, _mistakes(len(game.seats), _own_part(seat), seat.number))
        for game in Game.objects.filter(pk__in=latest.values("game")).with_seats()
        for seat in game.seats_of(player)
    ]


def _own_part(seat: Seat) -> str:
    """Of the log."""
    return logs.up_to(seat.game.log, seat.own_until if seat.had_stand_in else None)


@lru_cache(maxsize=256)
def _mistakes(seats: int, log: str, seat: int) -> tuple[Mistake, ...]:
    table, found = TABLE.get(), []
    for position, choice in choices_made(seats, logs.actions_in(log), seat):
        alone = position._replace(rival=None)
        ranking = options(table, alone)
        verdict = judge(ranking, choice)
        if not verdict.is_mistake:
            continue
        in_the_game = judge(options(table, position), choice) if position.rival else verdict
        if not in_the_game.played_to_win:
            kind = kind_of(Reasons(table, BONUS_TABLE.get(), alone), verdict)
            same_answer = in_the_game.best.choice == verdict.best.choice
            found.append(Mistake(alone, kind, verdict.cost, same_answer and has_one_answer(ranking)))
    return tuple(found)

"""Finds the mistakes in a player's latest games."""

from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from games.engines.five_dice import Position
from games.engines.five_dice.game import read_action
from games.engines.five_dice.lessons import Kind, has_one_answer, kind_of
from games.engines.five_dice.reasons import Reasons
from games.engines.five_dice.review import choices_made
from games.engines.five_dice.study import judge, options
from games.players.models import Player

from .models import Game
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
    seats = player.seats.filter(game__state__in=[Game.State.FINISHED, Game.State.ABANDONED], game__version__gt=1)
    games = []
    for seat in seats.filter(game__shared=False).select_related("game").order_by("-game__updated", "-pk")[:GAMES]:
        game = seat.game
        log = game.log.splitlines()[: seat.own_until if game.live else None]
        games.append(Played(game.updated, _mistakes(len(game.seating), "\n".join(log), seat.number)))
    return games


@lru_cache(maxsize=256)
def _mistakes(seats: int, log: str, seat: int) -> tuple[Mistake, ...]:
    table, found = TABLE.get(), []
    for position, choice in choices_made(seats, map(read_action, log.splitlines()), seat):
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

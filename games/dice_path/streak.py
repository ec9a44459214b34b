"""Runs of daily boards that were begun on their own day, and finished."""

from datetime import date, timedelta
from typing import NamedTuple

from games.players.models import Player, today

from .models import Kind


class Streak(NamedTuple):
    """`current` survives until a whole day has been missed."""

    current: int = 0
    longest: int = 0


def streak_of(player: Player | None) -> Streak:
    if not player:
        return Streak()
    finishes = player.progress.filter(board__kind=Kind.DAILY, stars__gt=0).values_list("board__date", "began_at")
    run_ending: dict[date, int] = {}
    for day in sorted(began.date() for day, began in finishes if began.date() == day):
        run_ending[day] = run_ending.get(day - timedelta(days=1), 0) + 1
    current = run_ending.get(today()) or run_ending.get(today() - timedelta(days=1), 0)
    return Streak(current, max(run_ending.values(), default=0))

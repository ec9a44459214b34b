"""Runs of daily boards that were finished on their own day."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from games.players.models import Player, today


class Streak(NamedTuple):
    """`current` survives until a whole day has been missed."""

    current: int = 0
    longest: int = 0


def on_its_day(day: date | None, began: datetime, finished: datetime) -> bool:
    """A board that was opened on its day counts for it, if it is won by the end of the next."""
    return began.date() == day and finished.date() <= began.date() + timedelta(days=1)


def streak_of(player: Player | None) -> Streak:
    if not player:
        return Streak()
    finishes = player.progress.finished().on_dailies()
    run_ending: dict[date, int] = {}
    times = finishes.values_list("board__date", "began_at", "first_finish_at")
    for day in sorted(day for day, began, finished in times if day and finished and on_its_day(day, began, finished)):
        run_ending[day] = run_ending.get(day - timedelta(days=1), 0) + 1
    current = run_ending.get(today()) or run_ending.get(today() - timedelta(days=1), 0)
    return Streak(current, max(run_ending.values(), default=0))

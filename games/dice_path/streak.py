"""Runs of daily boards that were finished on their own day."""

from datetime import date, datetime, timedelta

from games.players.models import Player
from games.players.streak import Streak


def on_its_day(day: date | None, began: datetime, finished: datetime) -> bool:
    """A board that was opened on its day counts for it, if it is won by the end of the next."""
    return began.date() == day and finished.date() <= began.date() + timedelta(days=1)


def streak_of(player: Player | None) -> Streak:
    if not player:
        return Streak()
    finishes = player.progress.finished().on_dailies()
    times = finishes.values_list("board__date", "began_at", "first_finish_at")
    return Streak.over(day for day, began, finished in times if day and finished and on_its_day(day, began, finished))

"""Runs of daily boards that were finished on their own day. Each finish stores its run, so no page reads them all."""

from datetime import date, datetime, timedelta

from games.players.models import Player, today
from games.players.streak import Streak

from .models import Progress

_DAY = timedelta(days=1)


def on_its_day(day: date | None, began: datetime, finished: datetime) -> bool:
    """A board that was opened on its day counts for it, if it is won by the end of the next."""
    return began.date() == day and finished.date() <= began.date() + _DAY


def streak_of(player: Player | None) -> Streak:
    if not player:
        return Streak()
    counted = player.progress.filter(streak__gt=0)
    longest = counted.order_by("-streak").values_list("streak", flat=True).first()
    if not longest:
        return Streak()
    latest = player.progress.on_dailies_since(today() - _DAY).values_list("streak", flat=True)
    return Streak(max(latest, default=0), longest)


def count_days(player: Player, since: date) -> None:
    """Brings the streaks stored on a locked player's daily boards up to date, from that day on."""
    rows = list(player.progress.on_dailies_since(since - _DAY).select_related("board"))
    store_streaks(rows, since)


def store_streaks(rows: list[Progress], since: date = date.min) -> None:
    """`rows` are one player's, and hold all of their daily boards from the day before `since`."""
    by_day = {progress.board.date: progress for progress in rows if progress.board.date}
    changed = []
    for day in sorted(day for day in by_day if day >= since):
        progress, before = by_day[day], by_day.get(day - _DAY)
        streak = 0
        if progress.first_finish_at and on_its_day(day, progress.began_at, progress.first_finish_at):
            streak = before.streak + 1 if before else 1
        if streak != progress.streak:
            progress.streak = streak
            changed.append(progress)
    Progress.objects.bulk_update(changed, ["streak"])

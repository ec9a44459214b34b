"""Runs of days in a row, for whatever can be played once a day."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple, Self

from django.utils.translation import ngettext

from .models import today

# For this long, the home page says that a streak has ended.
MISSED_FOR = timedelta(days=30)


class Streak(NamedTuple):
    """`current` survives until a whole day has been missed."""

    current: int = 0
    longest: int = 0

    @classmethod
    def over(cls, days: Iterable[date]) -> Self:
        run_ending: dict[date, int] = {}
        for day in sorted(days):
            run_ending[day] = run_ending.get(day - timedelta(days=1), 0) + 1
        current = run_ending.get(today()) or run_ending.get(today() - timedelta(days=1), 0)
        return cls(current, max(run_ending.values(), default=0))

    @property
    def in_brief(self) -> str:
        return ngettext("Streak: %(count)d day", "Streak: %(count)d days", self.current) % {"count": self.current}

    @property
    def in_words(self) -> str:
        says = ngettext("Your streak is %(count)d day.", "Your streak is %(count)d days.", self.current)
        return says % {"count": self.current} if self.current else ""

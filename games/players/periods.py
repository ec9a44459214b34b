"""The names of the months and weeks that tables cover, in UTC. Weeks start on Monday."""

from datetime import UTC, date, datetime, time, timedelta


def month(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m}"


def week(at: datetime) -> str:
    return f"{at.astimezone(UTC):%G-W%V}"


def start_of_day(at: datetime) -> datetime:
    return datetime.combine(at.astimezone(UTC), time(), UTC)


def start_of_week(at: datetime) -> datetime:
    return datetime.combine(monday_of(start_of_day(at).date()), time(), UTC)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())

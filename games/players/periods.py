"""The names of the months and weeks that tables cover, in UTC. Weeks start on Monday."""

from datetime import UTC, datetime


def month(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m}"


def week(at: datetime) -> str:
    return f"{at.astimezone(UTC):%G-W%V}"

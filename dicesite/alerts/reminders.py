"""The reminder of the dailies, at each player's own hour."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone

from games.news import services as news
from games.news.models import Code, Notice
from games.players.models import Player, today

from .models import Choices, Kind

# One that the scheduler gets to later than this is skipped.
_TOO_LATE = timedelta(hours=1)


def next_time(choices: Choices) -> datetime | None:
    if Kind.REMINDER not in choices.push + choices.mail:
        return None
    now, zone = timezone.now(), ZoneInfo(choices.time_zone)
    days = (now.astimezone(zone).date() + timedelta(days=ahead) for ahead in range(3))
    times = (datetime.combine(day, time(choices.hour), zone).astimezone(UTC) for day in days)
    return next(at for at in times if at > now)


def remind_those_due() -> None:
    due = Choices.objects.filter(remind_at__lte=timezone.now())
    for player_id in list(due.values_list("player", flat=True)):
        with transaction.atomic():
            player = Player.lock(player_id)
            choices = due.filter(player=player_id).first()
            if not player or not choices or not choices.remind_at:
                continue
            if choices.remind_at > timezone.now() - _TOO_LATE and not _has_played_today(player):
                news.tell(player.pk, Code.REMINDER, today())
            choices.remind_at = next_time(choices)
            choices.save(update_fields=["remind_at"])


def forget_what_was_due() -> None:
    """After a restore, when there is no knowing what was sent since the backup."""
    Notice.objects.exclude(alert_due=None).update(alert_due=None)
    for choices in Choices.objects.filter(remind_at__lte=timezone.now()):
        choices.remind_at = next_time(choices)
        choices.save(update_fields=["remind_at"])


def _has_played_today(player: Player) -> bool:
    return player.progress.filter(board__date=today()).exists() or player.seats.filter(try_for=today()).exists()

"""Writes news. Call these in the transaction of the thing that happened, with its reader, game or board locked."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import F
from django.utils import timezone

from games.players.models import Player

from .models import Code, Notice

# A day's first play is seldom its last, so its alert waits for some more.
_GATHERING = timedelta(hours=1)


def topic(code: Code, occasion: object) -> str:
    """A nudge is about a turn, and shares its line."""
    return f"{Code.TURN if code == Code.NUDGE else code} {occasion}"


def tell(reader_id: int, code: Code, occasion: object, sender_id: int | None = None, **about: Any) -> None:
    """Telling of one occasion again brings its notice up to date, and raises no second alert."""
    which = {"player_id": reader_id, "code": code, "topic": topic(code, occasion), "sender_id": sender_id}
    # A sign-in can leave a player with two.
    if not Notice.objects.filter(**which).update(**about):
        Notice.objects.create(**which, **about)


def tell_of_play(author_id: int, board_id: int) -> None:
    now = timezone.now()
    which = _of_the_day(author_id, board_id, now)
    if not Notice.objects.filter(**which, sender=None).update(plays=F("plays") + 1, at=now, is_read=False):
        Notice.objects.create(**which, plays=1, alert_due=now + _GATHERING)


def tell_of_like(author_id: int, board_id: int, liker: Player) -> None:
    now = timezone.now()
    Notice.objects.create(**_of_the_day(author_id, board_id, now), sender=liker, alert_due=now + _GATHERING)


def take_back_like(board_id: int, liker: Player) -> None:
    """One that raised the day's alert stays, about no board, so that liking again raises no second."""
    of_the_like = liker.notices_sent.filter(board=board_id)
    of_the_like.filter(was_alerted=True).update(board=None)
    of_the_like.delete()


def _of_the_day(author_id: int, board_id: int, now: datetime) -> dict[str, Any]:
    return {"player_id": author_id, "code": Code.BOARDS, "topic": topic(Code.BOARDS, now.date()), "board_id": board_id}

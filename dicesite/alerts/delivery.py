"""Turns notices into alerts. Workers do it on a thread of its own, so a push service that hangs delays nothing else."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation

from dicesite.inbox.presenters import lines_of
from games.news.models import Code, Notice
from games.players.limits import DAY, HOUR, Limit
from games.web.errors import Problem
from games.web.ways import Way

from .choices import mail_address
from .models import KIND_OF, Choices, PushKey, Subscription

DAILY_CAP = Limit("alerts", 20, DAY, "")
AT_ONCE, MOST_TRIES = 16, 3
# It outlasts a try, so no two workers send one alert.
NEXT_TRY = timedelta(minutes=2)
# After workers have been down for this long, an alert is no longer news.
TOO_LATE = timedelta(hours=12)


class Push(NamedTuple):
    notice: Notice
    subscription: Subscription
    way: Way

    @property
    def message(self) -> dict[str, str]:
        """On the device, one with the same `tag` takes an earlier one's place."""
        return {"title": self.way.title, "body": self.way.says, "address": self.way.address, "tag": self.way.address}


def send_due() -> None:
    while due := list(Notice.objects.filter(alert_due__lte=timezone.now()).order_by("alert_due")[:AT_ONCE]):
        if pushes := [push for notice in due for push in _take(notice)]:
            _push(pushes)


@transaction.atomic
def _take(notice: Notice) -> list[Push]:
    """Stores any mail, and gives what there is to push. Only then does the notice stay due, for another try."""
    now, row = timezone.now(), Notice.objects.filter(pk=notice.pk)
    if not row.filter(alert_due=notice.alert_due).update(alert_due=None, alert_tries=notice.alert_tries + 1):
        return []  # another worker has it
    choices = Choices.objects.filter(player=notice.player_id).select_related("player").first()
    if not choices or not notice.alert_due or notice.alert_due < now - TOO_LATE:
        return []
    kind, is_first = KIND_OF[notice.code], not notice.alert_tries
    browsers = _browsers_of(choices) if kind in choices.push else []
    address = mail_address(choices.player) if kind in choices.mail and is_first else ""
    way = _in_words(notice, choices) if browsers or address else None
    if not way or (is_first and not _may_alert(notice)):
        return []
    is_retried = browsers and notice.alert_tries + 1 < MOST_TRIES
    row.update(was_alerted=True, alert_due=now + NEXT_TRY if is_retried else None)
    if address:
        _mail(choices, way, address)
    return [Push(notice, subscription, way) for subscription in browsers]


def _browsers_of(choices: Choices) -> list[Subscription]:
    choices.player.subscriptions.taken_over().delete()
    return list(choices.player.subscriptions.all())


def _in_words(notice: Notice, choices: Choices) -> Way | None:
    """None if it has been read, or is no longer true."""
    together = choices.player.notices.current().filter(topic=notice.topic)
    if not together.unread().filter(pk=notice.pk).exists():
        return None
    with translation.override(choices.player.reading_language):
        lines = lines_of(choices.player, together)
        return lines[0].way._replace(title=str(lines[0].way.title), says=str(lines[0].way.says)) if lines else None


def _may_alert(notice: Notice) -> bool:
    try:
        with transaction.atomic():
            # First, since two workers take turns at this count.
            DAILY_CAP.spend(notice.player_id)
            alike = Notice.objects.filter(player=notice.player_id, topic=notice.topic)
            if alike.filter(was_alerted=True).exists():
                transaction.set_rollback(True)
                return False
    except Problem:
        return False
    return True


def _mail(choices: Choices, way: Way, address: str) -> None:
    origin = settings.SITE_URL or choices.origin
    stop = origin + reverse("inbox:unsubscribe", args=[choices.token])
    with translation.override(choices.player.reading_language):
        body = render_to_string("alerts/mail.txt", {"way": way, "origin": origin, "stop": stop})
    headers = {"List-Unsubscribe": f"<{stop}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}
    EmailMessage(f"{settings.EMAIL_SUBJECT_PREFIX}{way.title}", body, to=[address], headers=headers).send()


def _push(pushes: list[Push]) -> None:
    """An alert is tried again only if it reached none of its player's browsers."""
    from . import pushing

    key = PushKey.objects.get()

    def send(push: Push) -> pushing.Outcome:
        seconds = HOUR if push.notice.code == Code.REMINDER else DAY
        return pushing.push(key, push.subscription, push.message, seconds)

    with ThreadPoolExecutor(AT_ONCE) as threads:
        for push, outcome in zip(pushes, threads.map(send, pushes), strict=True):
            if outcome == pushing.Outcome.SENT:
                Notice.objects.filter(pk=push.notice.pk).update(alert_due=None)
            elif outcome == pushing.Outcome.DEAD:
                Subscription.objects.filter(pk=push.subscription.pk).delete()

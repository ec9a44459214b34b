"""Mail waits in rows, so that no request waits for a mail server and a restart loses none. Workers send it."""

import logging
from collections.abc import Sequence
from datetime import timedelta

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.utils import timezone

from .models import Mail

log = logging.getLogger(__name__)
# The wait before a second try, which doubles each time. It outlasts a first, so no two workers send one message.
FIRST_WAIT = timedelta(minutes=1)


class StoringBackend(BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        Mail.objects.bulk_create(
            Mail(to=recipient, subject=str(message.subject), body=str(message.body), headers=message.extra_headers)
            for message in email_messages
            for recipient in message.recipients()
        )
        return len(email_messages)


def send_due() -> None:
    """Whatever has not failed yet goes first."""
    for mail in Mail.objects.filter(due__lte=timezone.now()).order_by("tries", "pk")[:100]:
        row = Mail.objects.filter(pk=mail.pk)
        next_try = timezone.now() + FIRST_WAIT * 2**mail.tries
        if not row.filter(tries=mail.tries).update(tries=mail.tries + 1, due=next_try):
            continue  # another worker has it
        try:
            server = get_connection(settings.EMAIL_DELIVERY_BACKEND)
            EmailMessage(mail.subject, mail.body, to=[mail.to], headers=mail.headers, connection=server).send()
        except (OSError, ValueError) as error:
            log.error("Mail could not be sent. Check EMAIL_URL and DEFAULT_FROM_EMAIL. %s", error)
            row.update(has_failed=True)
        else:
            row.delete()

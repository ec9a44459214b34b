"""Limits the mail to one mailbox, and tells the truth when none could be sent."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from allauth.account.forms import ResetPasswordForm
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from games.players.limits import HOUR, MINUTE, Limit
from games.web.errors import Problem

from . import addresses

log = logging.getLogger(__name__)

CONFIRMATIONS = Limit("confirmation email to an address", 1, 3 * MINUTE)
RESETS = Limit("reset emails to an address", 5, HOUR)
# After a timeout no process tries the mail server for this long, or each of a class would wait out its own in turn.
REST_SECONDS = MINUTE
_RESTING = "the mail server timed out"
_NOT_SENT = "The email could not be sent just now. Ask for it again in a few minutes."


@contextmanager
def sending(limit: Limit, mailbox: str) -> Iterator[None]:
    """Raises a Problem where the limit is reached or the mail server fails. A failure uses none of the limit."""
    if cache.get(_RESTING):
        raise Problem(_NOT_SENT, 503)
    limit.spend(mailbox.lower())
    began = time.monotonic()
    try:
        yield
    except OSError as error:
        log.error("Mail could not be sent. Check EMAIL_URL and DEFAULT_FROM_EMAIL. %s", error)
        limit.refund(mailbox.lower())
        # smtplib reports most timeouts as a lost connection, so the clock tells them apart.
        if time.monotonic() - began >= settings.EMAIL_TIMEOUT:
            cache.set(_RESTING, True, REST_SECONDS)
        raise Problem(_NOT_SENT, 503) from error


class ResetForm(ResetPasswordForm):
    def clean_email(self) -> str:
        address = str(super().clean_email())
        self.users = [user for user in addresses.accounts_at(address) if addresses.can_reset(address, user)]
        return address

    def save(self, request: HttpRequest, **options: Any) -> str:
        with sending(RESETS, self.cleaned_data["email"]):
            return super().save(request, **options)

"""Limits the mail to one mailbox, and tells the truth when none could be sent."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from allauth.account.forms import ResetPasswordForm
from django.http import HttpRequest

from games.players.limits import HOUR, MINUTE, Limit
from games.web.errors import Problem

log = logging.getLogger(__name__)

CONFIRMATIONS = Limit("confirmation email to an address", 1, 3 * MINUTE)
RESETS = Limit("reset emails to an address", 5, HOUR)


@contextmanager
def sending(limit: Limit, mailbox: str) -> Iterator[None]:
    """Raises a Problem where the limit is reached or the mail server fails. A failure uses none of the limit."""
    limit.spend(mailbox.lower())
    try:
        yield
    except OSError as error:
        log.error("Mail could not be sent. Check EMAIL_URL. %s", error)
        limit.refund(mailbox.lower())
        raise Problem("The email could not be sent just now. Ask for it again in a few minutes.", 503) from error


class ResetForm(ResetPasswordForm):
    def save(self, request: HttpRequest, **options: Any) -> str:
        with sending(RESETS, self.cleaned_data["email"]):
            return super().save(request, **options)

"""Tells the owner of errors and slow requests: in the log, on the overview, and for errors by mail."""

import logging
import secrets
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from django.core.mail import mail_admins
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.players.limits import HOUR, Limit
from games.web.errors import Problem
from games.web.lanes import handover_of

from .models import Incident

log = logging.getLogger(__name__)
View = Callable[[HttpRequest], HttpResponse]
SLOW_SECONDS = 1
ERROR_MAILS = Limit("error_emails", 3, HOUR, gettext_lazy("The limit is %(most)d error emails an hour."))


class Untold(NamedTuple):
    kind: Incident.Kind
    subject: str = ""
    body: str = ""


_untold: deque[Untold] = deque(maxlen=200)


def reference_of(request: HttpRequest) -> str:
    """The same on the error page, in the log and in the mail."""
    reference: str = request.META.setdefault("dicesite.reference", secrets.token_hex(4))
    return reference


def route_of(request: HttpRequest) -> str:
    """Not its path, which can hold a reset key or a private link."""
    return f"{request.method} /{request.resolver_match.route}" if request.resolver_match else str(request.method)


def note_slow_requests(view: View) -> View:
    """Middleware. The ASGI front says when a request began to wait for a thread."""

    def middleware(request: HttpRequest) -> HttpResponse:
        began, handover = time.monotonic(), handover_of(request)
        arrived = handover.arrived if handover else began
        reply = view(request)
        seconds = time.monotonic() - arrived
        if seconds > SLOW_SECONDS:
            log.warning("%s took %.1f s, of which it waited %.1f s.", route_of(request), seconds, began - arrived)
            _untold.append(Untold(Incident.Kind.SLOW))
        if reply.status_code != 503:  # while the database is away, telling would wait for it again
            _tell()
        return reply

    return middleware


class TellTheOwner(logging.Handler):
    """Django's own handler would mail the request's address, form and cookies. This sends only where it failed."""

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info and record.exc_info[1]
        if not error or record.name.startswith("django.security"):
            return
        _untold.append(Untold(Incident.Kind.ERROR, f"Error: {type(error).__name__}", _described(record, error)))
        _tell()


def note_database_failure(request: HttpRequest) -> None:
    body = f"{route_of(request)} could not use the database at {timezone.now():%H:%M} UTC. The log says why."
    _untold.append(Untold(Incident.Kind.ERROR, "The database failed", body))


def _tell() -> None:
    """Both the counts and the mail need the database, so they wait here for a request that finds it working."""
    with suppress(Exception):  # whatever failed may stop this too, and the log has it either way
        while _untold:
            incident = _untold.popleft()
            try:
                Incident.objects.create(kind=incident.kind)
            except Error:
                _untold.appendleft(incident)
                return
            if incident.subject:
                with suppress(Problem):
                    ERROR_MAILS.spend("site")
                    mail_admins(incident.subject, incident.body)


def _described(record: logging.LogRecord, error: BaseException) -> str:
    request = getattr(record, "request", None)
    if isinstance(request, HttpRequest):
        opening = f"{route_of(request)} failed. Search the log for its reference, {reference_of(request)}."
    else:
        opening = f"Work in the background failed, in {record.name}. The log says more."
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"{opening}\n\n{frames}{type(error).__name__}\n\nAt most {ERROR_MAILS.most} of these are sent an hour."


def _add_reference(record: logging.LogRecord) -> bool:
    request = getattr(record, "request", None)
    if record.exc_info and isinstance(request, HttpRequest):
        record.msg = f"{record.msg} (reference {reference_of(request)})"
    return True


def watch_the_log() -> None:
    """Not in the settings, since Django sets logging up before it has any models."""
    logging.getLogger("django.request").addFilter(_add_reference)
    logging.getLogger().addHandler(TellTheOwner(logging.ERROR))

"""What happens around every view."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, InternalError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from games.web.errors import Problem

from .views.errors import explain

log = logging.getLogger(__name__)

View = Callable[[HttpRequest], HttpResponse]


def forwarded_address(view: View) -> View:
    """Takes the visitor's address from as many proxies back as TRUSTED_PROXIES says, and no further."""

    def middleware(request: HttpRequest) -> HttpResponse:
        hops = request.META.get("HTTP_X_FORWARDED_FOR", "").replace(",", " ").split()
        if 0 < settings.TRUSTED_PROXIES <= len(hops):
            request.META["REMOTE_ADDR"] = hops[-settings.TRUSTED_PROXIES]
        return view(request)

    return middleware


def refuse_large_bodies(view: View) -> View:
    """Django's own limit spares uploads, which it would first copy whole to a temporary file."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and float(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return explain(request, Problem("That is too much to send. A board file’s limit is 64 KiB.", 413))
        return view(request)

    return middleware


class ExplainProblems(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        """PostgreSQL cannot even look for a NUL."""
        return explain(request, Problem("An address cannot hold a NUL character.")) if "\0" in request.path else None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, OperationalError | InterfaceError | InternalError):
            log.error("The database failed on %s %r: %s", request.method, request.path, exception)
            # After a failover, this connection may lead to a server that only reads.
            connection.close()
            cause = "The site cannot use its database just now, so that was not saved. Try again in a moment."
            exception = Problem(cause, 503, retry_after=2)
        return explain(request, exception) if isinstance(exception, Problem) else None

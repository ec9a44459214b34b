"""Error replies that say what to do next: a page for a browser, and one sentence for htmx to show."""

import logging
from typing import TYPE_CHECKING

from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import DisallowedHost, TooManyFieldsSent, TooManyFilesSent
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from dicesite import health
from dicesite.incidents import note_database_failure, reference_of
from dicesite.languages.middleware import follow_account
from editor.archives import MOST_FILES
from games.web.errors import Problem

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

log = logging.getLogger(__name__)

HEADINGS = {
    403: gettext_lazy("That is not allowed"),
    404: gettext_lazy("Nothing here"),
    429: gettext_lazy("Too fast"),
    500: gettext_lazy("Something went wrong"),
    503: gettext_lazy("Back in a moment"),
}
_UNREADABLE: "dict[type[Exception], StrOrPromise]" = {
    DisallowedHost: gettext_lazy(
        "This site does not answer to that name. Its owner can set SITE_URL, or add to ALLOWED_HOSTS."
    ),
    TooManyFieldsSent: gettext_lazy("That has too many fields. The limit is 1,000."),
    TooManyFilesSent: gettext_lazy("That is too many files, so nothing was imported. The limit is %(most)d at a time."),
}


def explain(request: HttpRequest, problem: Problem) -> HttpResponse:
    if "HX-Request" in request.headers:
        reply = HttpResponse(str(problem), "text/plain; charset=utf-8", problem.status)
    else:
        heading = HEADINGS.get(problem.status, _("That did not work"))
        context = {"heading": heading, "problem": problem, "back": problem.back or page_of_the_form(request)}
        # When the server is at fault, the page must not need the database to learn who is signed in.
        known = request if problem.status < 500 and hasattr(request, "user") else None
        reply = HttpResponse(render_to_string("problem.html", context, known), status=problem.status)
    if problem.retry_after:
        reply["Retry-After"] = problem.retry_after
    return reply


def page_of_the_form(request: HttpRequest) -> str:
    rest = request.headers.get("Referer", "").partition("://")[2]
    host, _slash, path = rest.partition("/")
    ours = host and host == request.headers.get("Host") and not path.startswith(("/", "\\")) and path.isprintable()
    return f"/{path}" if request.method == "POST" and ours else ""


def database_failed(request: HttpRequest, error: object) -> HttpResponse:
    log.error("The database failed on %s %r: %s", request.method, request.path, error)
    note_database_failure(request)
    # After a failover, this connection may lead to a server that only reads.
    connection.close()
    cause = _("The site cannot use its database just now, so that was not saved. Try again in a moment.")
    return explain(request, Problem(cause, 503, retry_after=2))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, SessionInterrupted):
        return explain(
            request, Problem(_("Your session could not be saved. Try again in a moment."), 503, retry_after=2)
        )
    cause = _UNREADABLE.get(type(exception), _("The site could not read that request. Try again."))
    return explain(request, Problem(cause % {"most": MOST_FILES}))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, Problem(_("This belongs to someone else. If it is yours, sign in first."), 403))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not request.resolver_match and hasattr(request, "user"):
        follow_account(request)
    advice = _("There is no such page, or it is private. Check the address, or sign in if it is yours.")
    return explain(request, Problem(advice, 404))


def too_many(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    # allauth takes a count that it could not store for a limit that was reached.
    if cause := health.why_writing_fails():
        return database_failed(request, cause)
    return explain(request, Problem(_("There have been too many tries. Wait a few minutes, then try again."), 429))


def server_error(request: HttpRequest) -> HttpResponse:
    cause = _(
        "The fault is ours, and that was not saved. Try again in a moment. If it lasts, quote this reference: %(code)s"
    )
    return explain(request, Problem(cause % {"code": reference_of(request)}, 500))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith("Origin checking failed") and request.headers["Origin"] != "null":
        return _from_another_origin(request)
    advice = _("That page was out of date, so nothing changed. Reload it and try again, with cookies allowed.")
    return explain(request, Problem(advice, 403))


def _from_another_origin(request: HttpRequest) -> HttpResponse:
    """Either another site sent the form, or a proxy hides the address that the browser used."""
    cure = "set SITE_URL to its public address, and TRUSTED_PROXIES if a proxy is in front"
    theirs, ours = request.headers["Origin"], request.build_absolute_uri("/").rstrip("/")
    log.warning("A form from %r was refused at %r. If both are this site, %s.", theirs, ours, cure)
    cause = _(
        "That form came from an address that this site does not know, so nothing changed. "
        "Its owner can set SITE_URL to its public address, and TRUSTED_PROXIES if a proxy is in front."
    )
    return explain(request, Problem(cause, 403))

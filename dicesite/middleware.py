"""What happens around every view."""

from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.db import Error, InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.players.models import ActiveDay
from games.players.visitors import player_of
from games.web.errors import Problem
from games.web.lanes import WrongLane

from .version import site_version
from .views.errors import database_failed, explain

View = Callable[[HttpRequest], HttpResponse]
PLACES_OF_PLAY = {"dice_path", "five_dice", "boards", "sets", "editor"}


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
            cause = _("That is too much to send. The limit is 1 MiB in all, and 64 KiB for a board file.")
            return explain(request, Problem(cause, 413))
        return view(request)

    return middleware


def store_nothing(view: View) -> View:
    """Nearly every page names whoever is asking, and many addresses also serve a fragment. A view can say otherwise."""

    def middleware(request: HttpRequest) -> HttpResponse:
        reply = view(request)
        if "Cache-Control" not in reply:
            add_never_cache_headers(reply)
        if "no-store" in reply["Cache-Control"]:
            patch_vary_headers(reply, ["HX-Request"])
        return reply

    return middleware


class ExplainProblems(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        """PostgreSQL cannot even look for a NUL."""
        return explain(request, Problem(_("An address cannot hold a NUL character."))) if "\0" in request.path else None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, WrongLane):
            return HttpResponse(status=204)  # the front drops this, and asks again
        if isinstance(exception, OperationalError | InterfaceError | InternalError):
            return database_failed(request, exception)
        return explain(request, exception) if isinstance(exception, Problem) else None


def count_players(view: View) -> View:
    """Counts whoever has just played or drawn among the day's players."""

    def middleware(request: HttpRequest) -> HttpResponse:
        reply, match = view(request), request.resolver_match
        if request.method == "POST" and reply.status_code < 400 and match and match.namespace in PLACES_OF_PLAY:
            with suppress(Error):  # the move is saved, and matters more
                if player := player_of(request):
                    ActiveDay.count_in(player)
        return reply

    return middleware


def refresh_old_pages(view: View) -> View:
    """A page from before an upgrade or a change of language has its move made, and reloads in place of a mixture."""

    def middleware(request: HttpRequest) -> HttpResponse:
        reply = view(request)
        version, language = request.headers.get("Site-Version"), request.headers.get("Page-Language")
        is_upgraded = version and version != site_version()
        is_translated = language and language != get_language() and reply.status_code == 200
        if (is_upgraded or is_translated) and "text/html" in reply.get("Content-Type", "") and reply.content:
            reply.content, reply["HX-Refresh"] = b"", "true"
        return reply

    return middleware


def outbox_receipts(view: View) -> View:
    """Tells the browser's outbox what became of an entry, in a way that no proxy or Wi-Fi portal would.

    It stands innermost, so a reply that is replaced on its way out carries no receipt.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        reply, entry = view(request), request.headers.get("Outbox-Entry", "")
        if entry.isascii() and entry.isalnum():
            reply["Outbox-Receipt"] = f"{entry} {_verdict(reply)}"
        return reply

    return middleware


def _verdict(reply: HttpResponse) -> str:
    if reply.status_code < 300:
        return "accepted"
    final = reply.status_code in (400, 404, 409, 410, 422) and "Retry-After" not in reply
    return "refused" if final else "later"

"""What happens around every view."""

from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.db import InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from games.players.sittings import is_a_sitting, sitting_of
from games.players.visitors import player_of
from games.web.errors import Problem

from .accounts.models import User
from .presses import has_retired_cookies
from .views.errors import database_failed, explain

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
            cause = "That is too much to send. The limit is 1 MiB in all, and 64 KiB for a board file."
            return explain(request, Problem(cause, 413))
        return view(request)

    return middleware


def keep_answers_for_back(view: View) -> View:
    """Lets the browser store a page that answers a post. It cannot fetch one again, so Back would show an error.

    What staff see of other people stays unstored.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        reply, match = view(request), request.resolver_match
        for_players = match and match.namespace not in ("admin", "staff")
        if request.method == "POST" and for_players and reply.status_code in (200, 400, 409, 422):
            reply["Cache-Control"] = "private, no-cache"
            # A guest's page must outlast the new cookie of a next try that works. An account's goes at sign-out.
            if not request.user.is_authenticated:
                del reply["Vary"]
        return reply

    return middleware


class ExplainProblems(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        """PostgreSQL cannot even look for a NUL."""
        return explain(request, Problem("An address cannot hold a NUL character.")) if "\0" in request.path else None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, OperationalError | InterfaceError | InternalError):
            return database_failed(request, exception)
        return explain(request, exception) if isinstance(exception, Problem) else None


class CheckPageOwner(MiddlewareMixin):
    """Refuses a post from a page that one account opened, once the browser is someone else's.

    A guest's page may post as whoever signs in, since the guest's play goes to that account anyway, but not
    once "Not you?" has ended its sitting.
    """

    ANYONES = ("account_logout", "preferences")

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        if request.method != "POST" or (request.resolver_match and request.resolver_match.view_name in self.ANYONES):
            return None
        owner = request.headers.get("Page-Owner", request.POST.get("page_owner"))
        if owner is None or owner == sitting_of(request):
            return None
        if is_a_sitting(owner):
            return explain(request, Problem("Someone else has started afresh in this browser. Reload the page.", 410))
        try:
            if owner == str(request.user.pk):
                return None
            if owner.isdecimal() and len(owner) < 19 and not User.objects.filter(pk=owner).exists():
                return _account_is_gone(request)
            now = (
                f"{player_of(request)} is signed in now" if request.user.is_authenticated else "You are signed out now"
            )
        except (OperationalError, InterfaceError) as error:
            return database_failed(request, error)
        return explain(request, Problem(f"{now}, and this page was opened under another name.", 403))


def _account_is_gone(request: HttpRequest) -> HttpResponse:
    cause = "The account that opened this page is already deleted."
    if request.path == reverse("account_delete"):
        messages.info(request, cause)
        return redirect("home")
    return explain(request, Problem(cause, 410))


class AwaitNewSession(MiddlewareMixin):
    """Puts off a post that was sent before the reply to a sign-in arrived.

    It would otherwise start a new guest, whose cookie would replace the account's, or be replaced by it.
    """

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        name = request.resolver_match.view_name if request.resolver_match else ""
        # If that reply was lost, the account pages are the way back in.
        if request.method != "POST" or name.startswith("account_") or name == "preferences":
            return None
        try:
            if player_of(request) or not has_retired_cookies(request):
                return None
        except (OperationalError, InterfaceError) as error:
            return database_failed(request, error)
        cause = "You signed in or up just now, but this browser has not heard back. If that lasts, sign in again."
        return explain(request, Problem(cause, 409, retry_after=1))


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

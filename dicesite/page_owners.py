"""The one check that a post acts for whoever opened its page."""

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from games.players.visitors import TokenReplaced, name_on_pages, names_answered_to, player_of, session_of
from games.web.errors import Problem

from .views.errors import database_failed, explain

# These act on the browser, or on an account that they name themselves.
ANYONES = {
    "account_confirm_email",
    "account_login",
    "account_logout",
    "account_reset_password",
    "account_reset_password_from_key",
    "account_signup",
    "inbox:unsubscribe",
    "preferences",
}
# These replace the token too, so their repeat may come with the one that they replaced.
REPLACING = {"account_change_password", "account_delete", "groups:not_you", "join"}


class CheckPageOwner(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        view = request.resolver_match.view_name if request.resolver_match else ""
        if request.method != "POST" or view in ANYONES:
            return None
        try:
            problem = _why_refused(request, view)
        except (OperationalError, InterfaceError) as error:
            return database_failed(request, error)
        return explain(request, problem) if problem else None

    def process_response(self, request: HttpRequest, reply: HttpResponse) -> HttpResponse:
        """A page that named nobody learns here whom its first save began."""
        was_checked = request.headers.get("Page-Owner") and request.session.accessed
        if was_checked and reply.status_code < 400:
            reply["Page-Owner"] = name_on_pages(player_of(request))
        return reply


def _why_refused(request: HttpRequest, view: str) -> Problem | None:
    if session_of(request).is_replaced:
        return None if view in REPLACING else TokenReplaced()
    owner = request.headers.get("Page-Owner", request.POST.get("page_owner"))
    if owner is None or owner in names_answered_to(request):
        return None
    player = player_of(request)
    if player and player.has_account:
        cause = _("%(name)s is signed in now, and this page was opened under another name.") % {"name": player}
    else:
        cause = _("Whoever opened this page has signed out or started afresh since. Reload it.")
    return Problem(cause, 403)

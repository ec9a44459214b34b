"""A sitting is one person's turn at a shared browser. "Not you?" ends it, and a cookie names the next."""

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token

from .models import new_slug
from .sessions import SessionStore

# It is not in the session, because signing out must not bring an earlier sitting back.
COOKIE = "dicesite_sitting"
PREFIX = "guest-"


def sitting_of(request: HttpRequest) -> str:
    """What a guest's pages name as their owner. A browser's first sitting has no name."""
    name = request.COOKIES.get(COOKIE, "")
    return PREFIX + name if name.isascii() and name.isalnum() else ""


def is_a_sitting(owner: str) -> bool:
    return not owner or owner.startswith(PREFIX)


def start_afresh(request: HttpRequest, reply: HttpResponse) -> None:
    """Leaves this browser as nobody.

    A guest's session stays stored, with no cookie to open it. So a move that is on its way is still theirs, and they
    are pruned a year after their last visit, like any other guest.
    """
    if request.user.is_authenticated:
        auth.logout(request)
    # An empty session would set no cookie, and the first release's cookie could then lead back to the old one.
    request.session = SessionStore()
    request.session["afresh"] = True
    # The earlier person's forms can then be neither sent nor replayed.
    rotate_token(request)
    secure, age = settings.SESSION_COOKIE_SECURE, settings.SESSION_COOKIE_AGE
    reply.set_cookie(COOKIE, new_slug(), max_age=age, secure=secure, httponly=True, samesite="Lax")

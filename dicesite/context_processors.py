"""What every template may ask about the site."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.functional import SimpleLazyObject

from games.players.visitors import name_on_pages, names_answered_to, player_of, session_of

from .forms import preferences_of
from .inbox.presenters import unread_count
from .menu import menu
from .version import site_version
from .views.errors import page_of_the_form


def site(request: HttpRequest) -> dict[str, Any]:
    return {
        "me": SimpleLazyObject(lambda: player_of(request)),
        "menu": lambda: menu(request),
        "unread_news": lambda: unread_count(player_of(request)),
        "page_owner": lambda: name_on_pages(player_of(request)),
        "identity": lambda: _identity(request),
        "site_url": lambda: settings.SITE_URL or request.build_absolute_uri("/").rstrip("/"),
        "preferences": preferences_of(request),
        "email_is_sent": settings.EMAIL_IS_SENT,
        "signups_open": settings.SIGNUPS == "open",
        "return_to": _return_to(request),
    }


def _identity(request: HttpRequest) -> dict[str, object]:
    """What scripts need to post as whoever is asking, from any page. static/dicesite/identity.js reads it."""
    get_token(request)
    return {
        "owner": name_on_pages(player_of(request)),
        "answersTo": names_answered_to(request),
        "mark": "=".join(session_of(request).mark),
        "version": site_version(),
        "postedFrom": _page_of_a_post(request),
    }


def _page_of_a_post(request: HttpRequest) -> str | None:
    """Where Back should lead to a page that answered a post, which no browser can fetch again."""
    if request.method != "POST":
        return None
    return page_of_the_form(request) or "/"


def _return_to(request: HttpRequest) -> str:
    """Signing in and the settings return here, but never to a page of their own, or to one that a form posted to."""
    stays_away = request.method == "POST" or request.path.startswith(("/accounts/", "/settings/"))
    return "" if stays_away else request.get_full_path()

"""What every template may ask about the site."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.players.sittings import sitting_of
from games.players.visitors import player_of

from .forms import preferences_of
from .menu import menu


def site(request: HttpRequest) -> dict[str, Any]:
    return {
        "me": SimpleLazyObject(lambda: player_of(request)),
        "menu": lambda: menu(request),
        "sitting": sitting_of(request),
        "site_url": lambda: settings.SITE_URL or request.build_absolute_uri("/").rstrip("/"),
        "preferences": preferences_of(request),
        "email_is_sent": settings.EMAIL_IS_SENT,
        "signups_open": settings.SIGNUPS == "open",
        "return_to": _return_to(request),
    }


def _return_to(request: HttpRequest) -> str:
    """Signing in and the settings return here, but never to a page of their own, or to one that a form posted to."""
    stays_away = request.method == "POST" or request.path.startswith(("/accounts/", "/settings/"))
    return "" if stays_away else request.get_full_path()

"""What every template may ask about the site."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.players.visitors import player_of


def site(request: HttpRequest) -> dict[str, Any]:
    return {
        "me": SimpleLazyObject(lambda: player_of(request)),
        "site_url": lambda: settings.SITE_URL or request.build_absolute_uri("/").rstrip("/"),
        "email_is_sent": settings.EMAIL_IS_SENT,
        # Signing in returns here, but never to another of the account pages.
        "return_to": "" if request.path.startswith("/accounts/") else request.get_full_path(),
    }

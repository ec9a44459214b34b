"""Who may enter the admin."""

from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from games.web.errors import Problem


def is_owner(request: HttpRequest) -> bool:
    """A moderator stays out, whatever permissions they hold."""
    return request.user.is_authenticated and request.user.is_staff and request.user.is_superuser


def sign_in(request: HttpRequest, extra_context: Any = None) -> HttpResponse:
    """Django's own sign-in page would bypass the rate limits."""
    if not request.user.is_authenticated:
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))
    if not is_owner(request):
        raise Problem("Only the site’s owner can open the admin.", 403)
    return redirect("admin:index")


def change_password(request: HttpRequest, extra_context: Any = None) -> HttpResponse:
    """Django's own page would allow any number of guesses at the present password."""
    return redirect("account_change_password")

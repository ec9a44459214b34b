"""The settings page."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from dicesite.forms import PreferencesForm, preferences_of
from games.web.errors import cleaned
from games.web.redirects import onward


@require_http_methods(["GET", "HEAD", "POST"])
def preferences(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "dicesite/preferences.html", {"form": PreferencesForm(initial=preferences_of(request))})
    reply = redirect(onward(request) or "home")
    for name, value in cleaned(PreferencesForm(request.POST)).items():
        reply.set_cookie(
            name, value, settings.SESSION_COOKIE_AGE, secure=settings.SESSION_COOKIE_SECURE, samesite="Lax"
        )
    return reply

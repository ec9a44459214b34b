"""The settings page."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

from dicesite.forms import PreferencesForm, preferences_of
from games.web.errors import cleaned


@require_http_methods(["GET", "HEAD", "POST"])
def preferences(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "dicesite/preferences.html", {"form": PreferencesForm(initial=preferences_of(request))})
    back = request.GET.get("next", "")
    on_this_site = back.startswith("/") and back.isprintable() and url_has_allowed_host_and_scheme(back, None)
    reply = redirect(back if on_this_site else "home")
    for name, value in cleaned(PreferencesForm(request.POST)).items():
        reply.set_cookie(
            name, value, settings.SESSION_COOKIE_AGE, secure=settings.SESSION_COOKIE_SECURE, samesite="Lax"
        )
    return reply

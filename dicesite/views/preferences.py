"""Theme, sounds and shortcuts. They belong to the device, so they live in cookies and need no player."""

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.web.errors import cleaned

# The first choice of each is its default.
CHOICES = {
    "theme": {"system": "System", "light": "Light", "dark": "Dark"},
    "sounds": {"off": "Off", "on": "On"},
    "shortcuts": {"on": "On", "off": "Off"},
}


class PreferencesForm(forms.Form):
    theme = forms.ChoiceField(choices=CHOICES["theme"], widget=forms.RadioSelect)
    sounds = forms.ChoiceField(choices=CHOICES["sounds"], widget=forms.RadioSelect)
    shortcuts = forms.ChoiceField(label="Keyboard shortcuts", choices=CHOICES["shortcuts"], widget=forms.RadioSelect)


def preferences_of(request: HttpRequest) -> dict[str, str]:
    return {
        name: request.COOKIES[name] if request.COOKIES.get(name) in choices else next(iter(choices))
        for name, choices in CHOICES.items()
    }


@never_cache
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

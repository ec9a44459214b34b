"""The settings. They belong to the device, so they live in cookies, but an account's language follows it."""

from django import forms
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

# The first choice of each is its default.
CHOICES = {
    "theme": {"system": _("System"), "light": _("Light"), "dark": _("Dark")},
    "sounds": {"off": _("Off"), "on": _("On")},
    "shortcuts": {"on": _("On"), "off": _("Off")},
}


class PreferencesForm(forms.Form):
    language = forms.ChoiceField(
        label=_("Language"),
        choices=lambda: [("", _("As the browser")), *settings.LANGUAGES],
        required=False,
        widget=forms.RadioSelect,
    )
    theme = forms.ChoiceField(label=_("Theme"), choices=CHOICES["theme"], widget=forms.RadioSelect)
    sounds = forms.ChoiceField(label=_("Sounds"), choices=CHOICES["sounds"], widget=forms.RadioSelect)
    shortcuts = forms.ChoiceField(label=_("Keyboard shortcuts"), choices=CHOICES["shortcuts"], widget=forms.RadioSelect)


def preferences_of(request: HttpRequest) -> dict[str, str]:
    return {
        name: request.COOKIES[name] if request.COOKIES.get(name) in choices else next(iter(choices))
        for name, choices in CHOICES.items()
    }


def language_of_browser(request: HttpRequest) -> str:
    """The one that was chosen in its settings, or nothing."""
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    return chosen if chosen in dict(settings.LANGUAGES) else ""

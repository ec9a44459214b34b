"""Theme, sounds and shortcuts. They belong to the device, so they live in cookies and need no player."""

from django import forms
from django.http import HttpRequest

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

"""Reads a player's choice of alerts, with their browser's subscription."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext as _

from . import hosts
from .models import Kind

_time_zones = cache(available_timezones)


class ChoicesForm(forms.Form):
    """The page's script fills in the last four."""

    push = forms.MultipleChoiceField(choices=Kind, required=False)
    mail = forms.MultipleChoiceField(choices=Kind, required=False)
    hour = forms.TypedChoiceField(choices=[(hour, f"{hour:02}:00") for hour in range(24)], coerce=int)
    time_zone = forms.CharField(required=False)
    endpoint = forms.CharField(required=False, max_length=2000)
    # In base 64: a point of 65 bytes, and a secret of 16.
    p256dh = forms.RegexField(r"\AB[A-Za-z0-9_-]{86}=?\Z", required=False)
    auth = forms.RegexField(r"\A[A-Za-z0-9_-]{22}(==)?\Z", required=False)

    def clean_time_zone(self) -> str:
        zone: str = self.cleaned_data["time_zone"]
        return zone if zone in _time_zones() else "UTC"

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("endpoint") and not hosts.is_allowed(data["endpoint"]):
            cause = _("This site does not send alerts to your browser’s push service. Its owner can add to PUSH_HOSTS.")
            raise forms.ValidationError(cause)
        if data.get("endpoint") and not (data.get("p256dh") and data.get("auth")):
            raise forms.ValidationError(_("Your browser gave no keys for its alerts. Reload the page and try again."))
        return data

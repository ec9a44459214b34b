"""The form that settles a case."""

from django import forms

from games.web.forms import LineField

from .models import Action


class SettleForm(forms.Form):
    action = forms.TypedChoiceField(choices=Action.Kind.choices, coerce=Action.Kind)
    reason = LineField(max_length=300, required=False)
    seen = forms.DateTimeField()

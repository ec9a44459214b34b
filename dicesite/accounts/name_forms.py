"""The form that chooses a name, other than at sign-up."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from games.players.models import Player
from games.web.text import tidy

from . import names, services


class NameForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name"), widget=forms.TextInput({"maxlength": names.LONGEST, "autocomplete": "off"})
    )

    def __init__(self, player: Player | None, posted: QueryDict | None) -> None:
        """`player` is None for a new account."""
        super().__init__(posted, initial={"name": player.name if player else ""})
        self.player = player

    def clean_name(self) -> str:
        name = tidy(self.cleaned_data["name"])
        names.validate(name)
        if cause := services.why_unavailable(name, self.player):
            raise forms.ValidationError(cause)
        return name

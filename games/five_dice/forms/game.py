"""Reads the seats of a new game, and a move in one."""

import re
from typing import Any

from django import forms
from django.core.validators import MaxLengthValidator
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engines.five_dice import CLASSIC, Level
from games.engines.five_dice.boxes import BY_KEY, DICE
from games.five_dice.lookalikes import told_apart
from games.five_dice.names import is_the_sites_word
from games.five_dice.services.own import LineUp
from games.five_dice.words import level_choices
from games.plain_text import plain
from games.web.forms import LineField
from games.web.text import MIXED_ALPHABETS, has_a_letter_or_digit, mixes_alphabets

from .cards import RulesField

MOST_COMPUTERS, MOST_PEOPLE, LONGEST_NAME = 3, 6, 16
USUAL_RIVAL = Level.SHARP.value
# These can draw a name backwards, so that it reads as another.
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def _check_length(name: str) -> None:
    """Pages send names back with the numbers that told them apart, and those do not count."""
    MaxLengthValidator(LONGEST_NAME)(re.sub(r" [2-9]\Z", "", name))


class SeatsForm(forms.Form):
    kind = forms.ChoiceField(choices=[(kind, kind) for kind in ("solo", "computers", "people", "friends")])
    rules = RulesField()
    pace = forms.ChoiceField(choices=[("now", "now"), ("days", "days")], required=False)

    def __init__(self, data: QueryDict | None) -> None:
        if data and data.get("kind") != "computers":
            data = data.copy()
            data.setdefault("computer1", USUAL_RIVAL)
        super().__init__(data, initial={"computer1": USUAL_RIVAL})
        for number in range(1, MOST_COMPUTERS + 1):
            self.fields[f"computer{number}"] = forms.ChoiceField(
                label=_("Computer %(number)d") % {"number": number},
                choices=level_choices() if number == 1 else [("", _("Nobody")), *level_choices()],
                widget=forms.RadioSelect,
                required=False,
            )
        for number in range(1, MOST_PEOPLE + 1):
            self.fields[f"person{number}"] = forms.CharField(
                label=_("Player %(number)d") % {"number": number},
                validators=[_check_length],
                widget=forms.TextInput({"maxlength": LONGEST_NAME, "placeholder": _("Name")}),
                required=False,
            )

    @property
    def choices(self) -> dict[str, str]:
        """What was sent, so that it can be sent again."""
        return {"kind": ""} | {field.name: field.data for field in self if field.data}

    @property
    def computers(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("computer")]

    @property
    def has_more_computers(self) -> bool:
        return any(field.data for field in self.computers[1:])

    @property
    def people(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("person")]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        rules = data.get("rules", CLASSIC)
        levels = tuple(level for field in self.computers if (level := data.get(field.name)))
        names = [name for field in self.people if (name := plain(data.get(field.name, "")))]
        if data.get("kind") == "people":
            if len(names) < 2 and not self.errors:
                raise forms.ValidationError(_("Name at least two people."))
            return {"line_up": LineUp(people=tuple(told_apart(names)), rules=rules)}
        if data.get("kind") == "computers" and not levels and not self.errors:
            raise forms.ValidationError(_("Choose at least one computer."))
        return {"line_up": LineUp(computers=levels if data.get("kind") == "computers" else (), rules=rules)}


class MoveForm(forms.Form):
    """`do` is the button pressed: a word, a box's key, or `hold:034` from the coach. `!` after it means sure."""

    version = forms.IntegerField(min_value=0, max_value=9999)
    do = forms.RegexField(
        rf"\A(roll|coach|afterwards|quiet|wait|look|nudge|stand_in|take_back|hold:[0-4]{{0,4}}|{'|'.join(BY_KEY)})!?\Z",
        label=gettext_lazy("Move"),
        error_messages={"invalid": gettext_lazy("There is no such move or box.")},
    )
    hold = forms.TypedMultipleChoiceField(
        choices=[(place, place) for place in range(DICE)],
        coerce=int,
        required=False,
        error_messages={"invalid_choice": gettext_lazy("There are only five dice.")},
    )


class JoinForm(forms.Form):
    name = LineField(
        label=gettext_lazy("Your name"),
        validators=[_check_length],
        widget=forms.TextInput({"maxlength": LONGEST_NAME}),
        error_messages={"required": gettext_lazy("Give a name to join.")},
    )

    def clean_name(self) -> str:
        name = plain(_DIRECTION_CONTROLS.sub("", self.cleaned_data["name"]))
        if not has_a_letter_or_digit(name):
            raise forms.ValidationError(_("A name needs a letter or a digit."))
        if mixes_alphabets(name):
            raise forms.ValidationError(MIXED_ALPHABETS)
        if is_the_sites_word(name):
            raise forms.ValidationError(_("The site uses that word itself. Choose another name."))
        return name


class ComputerForm(forms.Form):
    level = forms.TypedChoiceField(choices=level_choices, coerce=Level)


class RemovalForm(forms.Form):
    seat = forms.IntegerField()


class LeavingForm(forms.Form):
    """`unless_last` comes from a page which said that the seat can be taken back."""

    seat = forms.IntegerField(required=False)
    unless_last = forms.BooleanField(required=False)


class LetBackInForm(forms.Form):
    removal = forms.IntegerField()

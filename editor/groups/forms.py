"""The names of a group and of its members, and whether it admits more."""

from django import forms

from editor.groups.models import LONGEST_GROUP_NAME, LONGEST_NICKNAME
from games.web.forms import LineField
from games.web.text import has_a_letter_or_digit


def _check_readable(name: str) -> None:
    if not has_a_letter_or_digit(name):
        raise forms.ValidationError("It needs a letter or a digit.")


class GroupForm(forms.Form):
    name = LineField(
        label="Group’s name",
        help_text="Such as “Year 5 maths”. Anyone with the group’s link sees it.",
        max_length=LONGEST_GROUP_NAME,
        validators=[_check_readable],
        error_messages={"required": "Give the group a name."},
    )


class NicknameForm(forms.Form):
    nickname = LineField(
        max_length=LONGEST_NICKNAME,
        validators=[_check_readable],
        error_messages={"required": "Give a nickname."},
        # A shared computer must not offer the last person's.
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "words", "spellcheck": "false"}),
    )


class AdmissionForm(forms.Form):
    admits = forms.TypedChoiceField(choices=[("yes", "yes"), ("no", "no")], coerce=lambda answer: answer == "yes")

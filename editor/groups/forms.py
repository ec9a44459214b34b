"""The forms of a group's pages."""

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from editor.groups import codes
from editor.groups.models import LONGEST_GROUP_NAME, LONGEST_NICKNAME
from games.web.forms import LineField
from games.web.text import has_a_letter_or_digit


def _check_readable(name: str) -> None:
    if not has_a_letter_or_digit(name):
        raise forms.ValidationError(_("It needs a letter or a digit."))


class GroupForm(forms.Form):
    name = LineField(
        label=gettext_lazy("Group’s name"),
        help_text=gettext_lazy("Such as “Year 5 maths”. Anyone with the group’s link sees it."),
        max_length=LONGEST_GROUP_NAME,
        validators=[_check_readable],
        error_messages={"required": gettext_lazy("Give the group a name.")},
    )


class NicknameForm(forms.Form):
    nickname = LineField(
        label=gettext_lazy("Nickname"),
        max_length=LONGEST_NICKNAME,
        validators=[_check_readable],
        error_messages={"required": gettext_lazy("Give a nickname.")},
        # A shared computer must not offer the last person's.
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "words", "spellcheck": "false"}),
    )


class LeagueForm(NicknameForm):
    name = LineField(
        label=gettext_lazy("League’s name"),
        help_text=gettext_lazy("Such as “Sunday cousins”. Anyone with its link or code sees it."),
        max_length=LONGEST_GROUP_NAME,
        validators=[_check_readable],
        error_messages={"required": gettext_lazy("Give the league a name.")},
    )
    field_order = ["name", "nickname"]


class CodeForm(forms.Form):
    code = LineField(
        label=gettext_lazy("Code"),
        max_length=40,
        error_messages={"required": gettext_lazy("Type the code that you were given.")},
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "autocorrect": "off", "spellcheck": "false"}
        ),
    )

    def clean_code(self) -> str:
        code = codes.as_stored(self.cleaned_data["code"])
        if stray := [char for char in code if char not in codes.ALPHABET]:
            raise forms.ValidationError(_("No code has “%(typed)s” in it. Look again.") % {"typed": stray[0]})
        if len(code) not in (codes.GROUP_LENGTH, codes.PERSONAL_LENGTH):
            cause = _("A group’s code has %(group)d characters, and a personal code has %(own)d. That has %(typed)d.")
            lengths = {"group": codes.GROUP_LENGTH, "own": codes.PERSONAL_LENGTH, "typed": len(code)}
            raise forms.ValidationError(cause % lengths)
        return code


class LessonForm(forms.Form):
    set = forms.SlugField()


class RouteForm(forms.Form):
    """`latest` asks for the unfinished route of a member who also has a finish."""

    latest = forms.BooleanField(required=False)
    at = forms.IntegerField(min_value=0, required=False)


class AdmissionForm(forms.Form):
    admits = forms.TypedChoiceField(choices=[("yes", "yes"), ("no", "no")], coerce=lambda answer: answer == "yes")

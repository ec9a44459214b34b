"""The forms on a published board. `search` has the gallery's own."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from editor.forms import LONGEST_NOTE
from games.engines.dice_path import limits
from games.web.forms import LineField


class CorrectionForm(forms.Form):
    title = LineField(label=gettext_lazy("Title"), max_length=limits.TITLE)
    note = LineField(label=gettext_lazy("Note"), max_length=LONGEST_NOTE, required=False)
    listed = forms.BooleanField(label=gettext_lazy("Listed in the gallery"), required=False)
    make_public = forms.BooleanField(label=gettext_lazy("Make it public, for good"), required=False)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # A board that has no title can be withdrawn or listed again without getting one.
        self.fields["title"].required = bool(self.initial["title"])


class ReportForm(forms.Form):
    reason = LineField(
        label=gettext_lazy("Reason"), max_length=300, help_text=gettext_lazy("What is wrong? Only staff read this.")
    )

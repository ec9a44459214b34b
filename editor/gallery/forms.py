"""The forms on a published board. `search` has the gallery's own."""

from django import forms

from editor.forms import LONGEST_NOTE
from games.engines.dice_path import limits
from games.web.forms import LineField


class CorrectionForm(forms.Form):
    title = LineField(max_length=limits.TITLE)
    note = LineField(max_length=LONGEST_NOTE, required=False)
    listed = forms.BooleanField(label="Listed in the gallery", required=False)
    make_public = forms.BooleanField(label="Make it public, for good", required=False)


class ReportForm(forms.Form):
    reason = LineField(max_length=300, help_text="What is wrong? Only staff read this.")

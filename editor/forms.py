"""The editor's forms."""

from django import forms

from games.engines import dice_path


class ImportForm(forms.Form):
    text = forms.CharField(label="Board file", strip=False, widget=forms.Textarea({"rows": 9}))

    def clean_text(self) -> dice_path.Board:
        try:
            return dice_path.parse(self.cleaned_data["text"])
        except dice_path.BoardFileError as error:
            raise forms.ValidationError([str(fault) for fault in error.faults]) from error

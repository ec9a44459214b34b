"""The editor's forms."""

from contextlib import suppress
from typing import Any

from django import forms

from games.engines import dice_path
from games.engines.dice_path import limits
from games.engines.dice_path.board_file import encoding_notice
from games.engines.dice_path.difficulty import Difficulty
from games.engines.dice_path.faults import faults, listed
from games.engines.dice_path.pieces import Piece
from games.engines.dice_path.spelling import decode
from games.web.forms import LineField

LONGEST_NOTE = 200
_PAGE = r"\A[a-z0-9]{1,20}(-[0-9]{1,9})?\Z"


def drawn(source: str | bytes) -> dice_path.Board:
    """The board in a well-formed file. It may be unfinished, which the editor will point out."""
    puzzle, found = dice_path.read(source)
    if not puzzle or len(found) > len(faults(puzzle)):
        raise forms.ValidationError(listed(found))
    return puzzle


class ImportForm(forms.Form):
    text = forms.CharField(label="Board file", required=False, strip=False, widget=forms.Textarea({"rows": 7}))
    file = forms.FileField(label="Or upload one", required=False, allow_empty_file=True)
    note = LineField(max_length=LONGEST_NOTE, required=False, widget=forms.HiddenInput)

    notice = ""

    def clean(self) -> dict[str, Any]:
        upload, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        source = upload.read(limits.FILE_BYTES + 1) if upload else text
        if isinstance(source, bytes):
            self.notice = encoding_notice(source)
        try:
            return {} if self.errors else {"puzzle": drawn(source), "note": self.cleaned_data["note"]}
        except forms.ValidationError:
            if upload and not text.strip():
                self._offer_for_mending(source)
            raise

    def _offer_for_mending(self, data: bytes) -> None:
        with suppress(UnicodeDecodeError):
            text = decode(data)
            if len(data) <= limits.FILE_BYTES and "\0" not in text:
                self.data = {"text": text}


class SurpriseForm(forms.Form):
    size = forms.TypedChoiceField(
        choices=[(side, f"{side} × {side}") for side in range(3, limits.SIDE + 1)], coerce=int, initial=6
    )
    difficulty = forms.TypedChoiceField(
        choices=[(each.value, each.label) for each in Difficulty], coerce=int, initial=Difficulty.TRICKY.value
    )
    pieces = forms.MultipleChoiceField(
        choices=[(piece.value, piece.label.capitalize()) for piece in Piece],
        initial=[Piece.ROCKS, Piece.FACE, Piece.STAMPS],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


class TitleForm(forms.Form):
    title = LineField(max_length=limits.TITLE, required=False)


class ContentForm(TitleForm):
    note = LineField(max_length=LONGEST_NOTE, required=False)
    layout = forms.CharField(strip=False)

    def clean_layout(self) -> str:
        return drawn(self.cleaned_data["layout"]).layout


class SaveForm(ContentForm):
    version = forms.IntegerField(min_value=0)
    page = forms.RegexField(_PAGE, required=False)
    earlier_page = forms.RegexField(_PAGE, required=False)

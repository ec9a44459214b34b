"""The editor's forms."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from editor.archives import MOST_FILES, ArchiveError, File, unpacked
from games.dice_path.words import names
from games.dice_path.words.faults import GUESSED_ENCODING, first_causes
from games.dice_path.words.squares import piece_choices
from games.engines import dice_path
from games.engines.dice_path import limits
from games.engines.dice_path.board_file import encoding_is_guessed
from games.engines.dice_path.difficulty import Difficulty
from games.engines.dice_path.faults import faults
from games.engines.dice_path.spelling import decode
from games.engines.dice_path.squares import Piece
from games.web.forms import LineField
from games.web.words import sentences

LONGEST_NOTE = 200
_FAULTS_A_FILE = 3
# Room for the largest board, however it is spaced and quoted. Only an import, which has a limit, reads more.
_LONGEST_LAYOUT = 2000
_PAGE = r"\A[a-z0-9]{1,20}(-[0-9]{1,9})?\Z"


def drawn(source: str | bytes) -> dice_path.Board:
    """The board in a well-formed file. It may be unfinished, which the editor will point out."""
    puzzle, found = dice_path.read(source)
    if not puzzle or len(found) > len(faults(puzzle)):
        raise forms.ValidationError(first_causes(found))
    return puzzle


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    widget = FilesInput

    def clean(self, data: Any, initial: Any = None) -> list[File]:
        """The size of the whole request is limited, so each can be read whole."""
        return [File(upload.name, upload.read()) for upload in data or []]


class ImportForm(forms.Form):
    """Gives `puzzles` and a `note`. Of several files, it takes all or none."""

    text = forms.CharField(
        label=gettext_lazy("Board file"), required=False, strip=False, widget=forms.Textarea({"rows": 7})
    )
    file = FilesField(
        label=gettext_lazy("Or upload one or more"),
        required=False,
        help_text=format_lazy(
            gettext_lazy("Up to {most} files, loose or in a zip. Each becomes a draft."), most=MOST_FILES
        ),
    )
    note = LineField(max_length=LONGEST_NOTE, required=False, widget=forms.HiddenInput)

    notice = ""

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        uploads = self.cleaned_data["file"]
        several = len(uploads) > 1 or any(upload.is_zip for upload in uploads)
        puzzles = self._read_several(uploads) if several else [self._read_one(*uploads)]
        return {"puzzles": puzzles, "note": self.cleaned_data["note"]}

    def _read_one(self, upload: File | None = None) -> dice_path.Board:
        text = self.cleaned_data["text"]
        if not upload:
            return drawn(text)
        data = upload.data[: limits.FILE_BYTES + 1]
        if encoding_is_guessed(data):
            self.notice = str(GUESSED_ENCODING)
        try:
            return drawn(data)
        except forms.ValidationError:
            if not text.strip():
                self._offer_for_mending(data)
            raise

    def _read_several(self, uploads: list[File]) -> list[dice_path.Board]:
        try:
            files = unpacked(uploads)
        except ArchiveError as error:
            raise forms.ValidationError([_("Nothing was imported."), str(error)]) from error
        puzzles, refusals = [], []
        for file in files:
            try:
                puzzle = drawn(file.data)
            except forms.ValidationError as error:
                refusals.append(_refusal(file, error.messages))
            else:
                puzzles.append(replace(puzzle, title=puzzle.title or file.title))
        if refusals:
            raise forms.ValidationError([_("Nothing was imported. Mend or leave out what is named here."), *refusals])
        self.notice = _guessed_encodings(files)
        return puzzles

    def _offer_for_mending(self, data: bytes) -> None:
        with suppress(UnicodeDecodeError):
            text = decode(data)
            if len(data) <= limits.FILE_BYTES and "\0" not in text:
                self.data = {"text": text}


def _refusal(file: File, causes: list[str]) -> str:
    more = _("Import it alone to see its other faults.") if len(causes) > _FAULTS_A_FILE else ""
    return _("%(file)s: %(causes)s") % {"file": file, "causes": sentences(*causes[:_FAULTS_A_FILE], more)}


def _guessed_encodings(files: list[File]) -> str:
    guessed = [file for file in files if encoding_is_guessed(file.data)]
    if not guessed:
        return ""
    if others := len(guessed) - 1:
        which = ngettext(
            "The encoding of %(file)s and %(count)s more was guessed.",
            "The encoding of %(file)s and %(count)s more was guessed.",
            others,
        )
    else:
        which = _("The encoding of %(file)s was guessed.")
    advice = _("Check the titles, and if one is wrong, save its file as UTF-8.")
    return sentences(which % {"file": guessed[0], "count": others}, advice)


class SurpriseForm(forms.Form):
    size = forms.TypedChoiceField(
        label=gettext_lazy("Size"),
        choices=[(side, f"{side} × {side}") for side in range(3, limits.SIDE + 1)],
        coerce=int,
        initial=6,
    )
    difficulty = forms.TypedChoiceField(
        label=gettext_lazy("Difficulty"),
        choices=[(each.value, name) for each, name in names.DIFFICULTIES.items()],
        coerce=int,
        initial=Difficulty.TRICKY.value,
    )
    pieces = forms.MultipleChoiceField(
        choices=piece_choices(),
        initial=[Piece.ROCKS, Piece.FACE, Piece.STAMPS],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


class TitleForm(forms.Form):
    title = LineField(label=gettext_lazy("Title"), max_length=limits.TITLE, required=False)


class ContentForm(TitleForm):
    note = LineField(label=gettext_lazy("Note"), max_length=LONGEST_NOTE, required=False)
    layout = forms.CharField(label=gettext_lazy("Layout"), max_length=_LONGEST_LAYOUT, strip=False)

    def clean_layout(self) -> str:
        return drawn(self.cleaned_data["layout"]).layout


class SaveForm(ContentForm):
    version = forms.IntegerField(min_value=0)
    page = forms.RegexField(_PAGE, required=False)
    earlier_page = forms.RegexField(_PAGE, required=False)

"""The forms for a move, for the choice of practice boards and for a review."""

from typing import NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.engines import dice_path
from games.engines.dice_path.play import read_route
from games.engines.dice_path.squares import Piece
from games.web.errors import Problem, cleaned
from games.web.words import sentences

from .services.progress import Origin
from .words import play as words
from .words.squares import piece_choices

BUTTONS = (*dice_path.ROLLS, "undo", "redo", "restart", "hint")


class PracticeForm(forms.Form):
    piece = forms.TypedChoiceField(
        label=gettext_lazy("Piece to practise"),
        choices=[
            ("", pgettext_lazy("no choice among pieces, sizes or levels", "Any")),
            *(choice for choice in piece_choices() if choice[0] != Piece.ROCKS),
        ],
        coerce=Piece,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )
    level = forms.ChoiceField(
        label=gettext_lazy("Level"),
        choices=[
            ("easier", gettext_lazy("Easier")),
            ("", gettext_lazy("My level")),
            ("harder", gettext_lazy("Harder")),
        ],
        required=False,
        widget=forms.RadioSelect,
    )


class SkipForm(forms.Form):
    skip = forms.SlugField(required=False)


class ReviewForm(forms.Form):
    """With no route, it is the player's best finish. `best` asks for the solver's route instead."""

    route = forms.CharField(required=False)
    best = forms.BooleanField(required=False)
    at = forms.IntegerField(min_value=0, required=False)


class MoveForm(forms.Form):
    """A route, and perhaps a button that a browser without JavaScript pressed."""

    route = forms.CharField(required=False)
    undone = forms.CharField(required=False)
    restarted = forms.CharField(required=False)
    button = forms.ChoiceField(choices=[(each, each) for each in BUTTONS], required=False)
    page = forms.SlugField(max_length=32, required=False)
    counter = forms.IntegerField(min_value=0, max_value=2**31 - 1, required=False)
    age = forms.IntegerField(min_value=0, max_value=2**31 - 1, required=False)


class Move(NamedTuple):
    """`undone` holds the rolls that Redo would put back, next first.

    `restarted` is the route that Restart has just emptied, for Undo. `refusal` explains a refused button.
    """

    attempt: dice_path.Attempt
    undone: str
    restarted: str
    wants_hint: bool
    origin: Origin
    refusal: str = ""


def read_move(puzzle: dice_path.Board, posted: QueryDict, address: str) -> Move:
    if "route" not in posted:
        raise Problem(_("Send the rolls so far as “route”, such as route=NNEW."), back=address)
    data = cleaned(MoveForm(posted))
    origin = Origin(data["page"], data["counter"] or 0, data["age"] or 0)
    try:
        attempt = dice_path.play(puzzle, data["route"])
        move = Move(
            attempt, read_route(data["undone"]), read_route(data["restarted"]), data["button"] == "hint", origin
        )
    except dice_path.RouteError as error:
        raise Problem(words.bad_route(error), back=address) from error
    except dice_path.Refused as refused:
        which = _("Roll %(number)s is refused, so nothing changed.") % {"number": refused.at}
        raise Problem(sentences(which, words.refusal(refused, puzzle)), 422, back=address) from refused
    return _pressed(move, data["button"])


def _pressed(move: Move, button: str) -> Move:
    puzzle, route, undone = move.attempt.board, move.attempt.route, move.undone
    restarted = ""
    match button:
        case "" | "hint":
            return move
        case "undo" if move.restarted and not route:
            route, undone = move.restarted, undone.removeprefix(move.restarted)
        case "restart" if not route:
            return move
        case "undo":
            route, undone = route[:-1], route[-1:] + undone
        case "redo":
            route, undone = route + undone[:1], undone[1:]
        case "restart":
            restarted, undone = ("", "") if move.attempt.won else (route, route + undone)
            route = ""
        case roll:
            undone = undone[1:] if undone.startswith(roll) else ""
            route += roll
    try:
        return move._replace(attempt=dice_path.play(puzzle, route), undone=undone, restarted=restarted)
    except dice_path.Refused as refused:
        return move._replace(refusal=words.refusal(refused, puzzle))
    except dice_path.RouteError as error:
        return move._replace(refusal=words.bad_route(error))

"""What the editor's script is given."""

from typing import Any, NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.dice_path.words import squares
from games.engines.dice_path import DICE, limits
from games.engines.dice_path.squares import FLAG, FLOOR, GEM, KINDS, ROCK, START, Piece, marks_of

from .models import Draft


class Tool(NamedTuple):
    mark: str
    symbol: str
    label: str


def tools() -> list[Tool]:
    """One for each kind of square, six to a row, with the stamps together on the second."""
    marks = dict.fromkeys([ROCK, GEM, START, FLAG, FLOOR, *marks_of(Piece.ICE), *KINDS])
    symbols, names = {START: "face-1", FLOOR: "eraser"}, squares.names()
    return [Tool(mark, symbols.get(mark, KINDS[mark].name), capfirst(names[KINDS[mark].name])) for mark in marks]


def for_script(draft: Draft) -> dict[str, Any]:
    words = {
        "squares": squares.names(),
        # Translators: The name of a square, such as "rock", is read out with its place.
        "cells": {
            "": _("%(square)s, row %(row)s, column %(column)s"),
            "idle": _("%(square)s, row %(row)s, column %(column)s, makes no difference"),
            "trap": _("%(square)s, row %(row)s, column %(column)s, a player can get stuck here"),
            "faulty": _("%(square)s, row %(row)s, column %(column)s, at fault"),
        },
        "painted": _("Painted %(square)s."),
    }
    return {"content": draft.content, "version": draft.version, "dice": DICE, "side": limits.SIDE, "words": words}

"""What the editor's script is given."""

from typing import Any

from django.utils.translation import gettext as _

from games.dice_path.words import names
from games.engines.dice_path import DICE, limits

from .models import Draft


def for_script(draft: Draft) -> dict[str, Any]:
    words = {
        "squares": names.squares(),
        # Translators: The name of a square, such as "rock", is read out with its place.
        "cells": {
            "": _("%(square)s, row %(row)s, column %(column)s"),
            "idle": _("%(square)s, row %(row)s, column %(column)s, makes no difference"),
            "faulty": _("%(square)s, row %(row)s, column %(column)s, at fault"),
        },
        "painted": _("Painted %(square)s."),
    }
    return {"content": draft.content, "version": draft.version, "dice": DICE, "side": limits.SIDE, "words": words}

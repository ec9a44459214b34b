"""Draws the stored pages. They are drawn with no request, so none can name a person."""

import re
from pathlib import Path
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse

from dicesite.version import site_version
from games.dice_path.models import Board
from games.dice_path.presenters import daily
from games.dice_path.presenters.play import Playable, PlayPresenter
from games.dice_path.services.daily import proof_of_opening
from games.engines import dice_path
from games.five_dice.presenters import pad
from games.players.visitors import NOBODY
from games.web.words import written

from .shelves import Shelf, Stop

# The scripts that the pages' own import, which no page names.
_IMPORTED = ("dice_path/*.js", "dicesite/*.js", "pad/*.js", "editor/drawing.js")


def of_the_site(shelves: list[Shelf]) -> dict[str, str]:
    """By address. The one at the root also stands in for every page that is not stored."""
    pages = {reverse("five_dice:pad"): _draw("five_dice/pad.html", pad.context())}
    for shelf in shelves:
        for stop, following in zip(shelf.stops, [*shelf.stops[1:], None], strict=False):
            pages[stop.address] = _of_a_stop(stop, back=shelf.address, onward=following.address if following else "")
    return pages | {reverse("home"): _draw("offline/index.html", {"shelves": shelves})}


def of_the_day(board: Board) -> dict[str, str]:
    assert board.date
    stop = Stop(board, 0, board.get_absolute_url(), daily.introduction(board, is_today=True), None)
    facts = {"day": written(board.date, "short"), "opened": proof_of_opening(board)}
    return {stop.address: _of_a_stop(stop, back=reverse("home"), **facts)}


def static_files(pages: dict[str, str]) -> list[str]:
    named = {name for page in pages.values() for name in re.findall(rf'"({settings.STATIC_URL}[^"#]+)', page)}
    folder = Path(settings.STATICFILES_DIRS[0])
    imported = {static(path.relative_to(folder).as_posix()) for pattern in _IMPORTED for path in folder.glob(pattern)}
    return sorted(named | imported)


def _of_a_stop(stop: Stop, **more: str) -> str:
    board = stop.board
    playable = Playable.of(board, stop.address, stop.introduction)
    scene = PlayPresenter(playable, None, dice_path.play(board.puzzle, ""))
    return _draw("offline/board.html", {"board": board, "stop": stop, "scene": scene, **more})


def _draw(template: str, context: dict[str, Any]) -> str:
    identity = {"isStored": True, "version": site_version()}
    nobodys = {"is_stored": True, "identity": identity, "page_owner": NOBODY}
    return render_to_string(template, context | nobodys)

"""The boards that are offered without a connection: the twelve, and the sets that ship with the site."""

import hashlib
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from dicesite.version import site_version
from editor.sets.models import BoardSet, Entry
from games.dice_path.chapters import INTRODUCTIONS
from games.dice_path.models import Board


class Stop(NamedTuple):
    """Finishing the board that it comes `after` unlocks it."""

    board: Board
    number: int
    address: str
    introduction: str
    after: Board | None


class Shelf(NamedTuple):
    title: str
    address: str
    stops: list[Stop]


def shelves() -> list[Shelf]:
    twelve = list(Board.objects.twelve())
    stops = [
        Stop(board, number, board.get_absolute_url(), str(INTRODUCTIONS[number]), after)
        for number, (board, after) in enumerate(zip(twelve, [None, *twelve], strict=False), 1)
    ]
    sets = list(BoardSet.objects.visible().shipped().order_by("pk"))
    entries = list(Entry.objects.playable().filter(board_set__in=sets).select_related("board"))
    of_sets = [_of_a_set(each, [entry.board for entry in entries if entry.board_set_id == each.pk]) for each in sets]
    return [Shelf(_("The twelve"), reverse("dice_path:chapters"), stops), *of_sets]


def version_of(offered: list[Shelf]) -> str:
    """Staff can hide one of these, and a restore can bring others."""
    facts = [(shelf.title, [(stop.board.slug, stop.board.title) for stop in shelf.stops]) for shelf in offered]
    return f"{site_version()}-{get_language()}-{hashlib.sha256(repr(facts).encode()).hexdigest()[:8]}"


def _of_a_set(board_set: BoardSet, boards: list[Board]) -> Shelf:
    stops = []
    for number, (board, after) in enumerate(zip(boards, [None, *boards], strict=False), 1):
        address = reverse("sets:board", args=[board_set.slug, board.slug])
        stops.append(Stop(board, number, address, board.shown_note, after if board_set.in_order else None))
    return Shelf(str(board_set), board_set.get_absolute_url(), stops)

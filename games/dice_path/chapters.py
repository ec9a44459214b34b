"""The twelve built-in boards, their four chapters and the sentence that introduces each board."""

from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.engines.dice_path import Board, parse

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Chapter(NamedTuple):
    name: "StrOrPromise"
    numbers: range
    emblem: str = "star"


CHAPTERS: tuple[Chapter, ...] = (
    Chapter(pgettext_lazy("a chapter of the twelve", "Faces"), range(1, 4), "face-1"),
    Chapter(pgettext_lazy("a chapter of the twelve", "Stamps"), range(4, 7), "stamp-3"),
    Chapter(pgettext_lazy("a chapter of the twelve", "Gems"), range(7, 10), "gem"),
    Chapter(pgettext_lazy("a chapter of the twelve", "Totals"), range(10, 13), "face-6"),
)
LAST = 12

INTRODUCTIONS: "dict[int, StrOrPromise]" = {
    1: _("Roll the die onto the flag, with the face 1 on top."),
    2: _("A small circle brings the die back to the same square with a new face on top."),
    3: _("Four rolls one way restore the die, so choose your face before the long walk."),
    4: _("You can roll onto a stamp only if its face lands on top, so this one needs a 3."),
    5: _("Two rolls in a straight line bring up the face that was underneath."),
    6: _("There is a gate for every face, so work backwards from the flag to choose one."),
    7: _("Roll over both gems to pick them up: until then, the flag is just floor."),
    8: _("There and back undoes a roll, so a gem in a dead end leaves the die as it was."),
    9: _("Each stamp has more than one way in, and you need not leave the way you came."),
    10: _("Each roll adds the new top face to your total: land on the flag with exactly 20."),
    11: _("High faces are quick: find two squares where you can rock between 5 and 6."),
    12: _("Plan your route through the gems and stamps first, then make up the total."),
}


def read_board(number: int) -> Board:
    return parse((files("games.dice_path") / "boards" / f"{number:02}.txt").read_bytes())

"""What each kind of square and each piece is called, and what is said of it."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy, pgettext, pgettext_lazy

from games.engines.dice_path.die import FACES
from games.engines.dice_path.squares import Piece

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# By the engine's name for a kind, or for what it becomes.
_NAMES = {
    "floor": pgettext_lazy("a square", "floor"),
    "start": pgettext_lazy("a square", "start"),
    "flag": pgettext_lazy("a square", "flag"),
    "rock": pgettext_lazy("a square", "rock"),
    "gem": pgettext_lazy("a square", "gem"),
    "ice": pgettext_lazy("a square", "ice"),
    "turntable-clockwise": pgettext_lazy("a square", "clockwise turntable"),
    "turntable-anticlockwise": pgettext_lazy("a square", "anticlockwise turntable"),
    "cracked": pgettext_lazy("a square", "cracked square"),
    "hole": pgettext_lazy("a square", "hole"),
    "switch": pgettext_lazy("a square", "switch"),
    "switch-thrown": pgettext_lazy("a square", "switch"),
    "shut-gate": pgettext_lazy("a square", "shut gate"),
    "open-gate": pgettext_lazy("a square", "open gate"),
}
# By the code with which a square turns the die away.
REFUSALS = {
    "rock": _("A rock is in the way."),
    "stamp": _("That stamp needs %(stamp)s on top, but the die would show %(top)s."),
    "hole": _("That square has fallen, and left a hole."),
    "gate": _("That gate is shut."),
}


class PieceWords(NamedTuple):
    """`so_many` is an item of a list. `missing` and `needless` are said of a generated board."""

    name: "StrOrPromise"
    rule: "StrOrPromise"
    so_many: "StrOrPromise"
    missing: "StrOrPromise"
    needless: "StrOrPromise" = ""
    in_the_way: "StrOrPromise" = ""


PIECES = {
    Piece.ROCKS: PieceWords(
        pgettext_lazy("a kind of piece", "Rocks"),
        _("Rocks block the way, and so does the board’s frame."),
        ngettext_lazy("%(count)s rock", "%(count)s rocks", "count"),
        _("It has no rocks."),
    ),
    Piece.FACE: PieceWords(
        pgettext_lazy("a kind of piece", "Flag face"),
        _("Roll the die onto the flag so that it lands with the flag’s face on top."),
        _("the flag face"),
        _("It has no flag face."),
        _("Its flag face could go without changing par."),
    ),
    Piece.STAMPS: PieceWords(
        pgettext_lazy("a kind of piece", "Stamps"),
        _("You can roll onto a stamp only if its face lands on top."),
        ngettext_lazy("%(count)s stamp", "%(count)s stamps", "count"),
        _("It has no stamps."),
        _("Its stamps could go without changing par."),
    ),
    Piece.GEMS: PieceWords(
        pgettext_lazy("a kind of piece", "Gems"),
        _("Roll over every gem to pick it up: until then, the flag is just floor."),
        ngettext_lazy("%(count)s gem", "%(count)s gems", "count"),
        _("It has no gems."),
        _("Its gems could go without changing par."),
    ),
    Piece.TOTAL: PieceWords(
        pgettext_lazy("a kind of piece", "Total"),
        _("Each roll adds the new top face to your total: land on the flag with exactly the target."),
        _("the total"),
        _("It has no total."),
        _("Its total could go without changing par."),
    ),
    Piece.ICE: PieceWords(
        pgettext_lazy("a kind of piece", "Ice"),
        _("On ice the die slides on without tipping, until the ice ends or something blocks it."),
        ngettext_lazy("%(count)s square of ice", "%(count)s squares of ice", "count"),
        _("It has no ice."),
        _("Its ice could go without changing par."),
        _("The ice carries the die past a square that it needs, or leaves it no way back."),
    ),
    Piece.TURNTABLES: PieceWords(
        pgettext_lazy("a kind of piece", "Turntables"),
        _("A turntable turns the die a quarter, the way its arrow points. The top face stays."),
        ngettext_lazy("%(count)s turntable", "%(count)s turntables", "count"),
        _("It has no turntables."),
        _("Its turntables could go without changing par."),
        _("The turntables leave the die with the wrong face for a stamp."),
    ),
    Piece.CRACKS: PieceWords(
        pgettext_lazy("a kind of piece", "Cracks"),
        _("A cracked square bears the die once. When you leave, it falls and leaves a hole."),
        ngettext_lazy("%(count)s cracked square", "%(count)s cracked squares", "count"),
        _("It has no cracked squares."),
        _("Its cracked squares could go without changing par."),
        _("Every way round crosses a cracked square twice."),
    ),
    Piece.GATES: PieceWords(
        pgettext_lazy("a kind of piece", "Gates"),
        _("Each time you land on a switch, every shut gate opens and every open gate shuts."),
        ngettext_lazy("%(count)s gate or switch", "%(count)s gates or switches", "count"),
        _("It has no gates."),
        _("Its gates could go without changing par."),
        _("However the switches are pressed, a gate is shut when the die must pass it."),
    ),
}


def names(flag_face: int | None = None) -> dict[str, str]:
    found = {name: str(word) for name, word in _NAMES.items()}
    if flag_face:
        found["flag"] = pgettext("a square", "flag asking for %(face)s") % {"face": flag_face}
    return found | {f"stamp-{face}": pgettext("a square", "stamp %(face)s") % {"face": face} for face in FACES}


def piece_choices() -> list[tuple[str, "StrOrPromise"]]:
    return [(piece.value, words.name) for piece, words in PIECES.items()]

"""What squares, pieces, ways, difficulties and a board with no title are called."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext, pgettext_lazy

from games.engines.dice_path.board import FLAG, FLOOR, GEM, ROCK, STAMPS, START
from games.engines.dice_path.difficulty import Difficulty
from games.engines.dice_path.pieces import Piece

UNTITLED = gettext_lazy("Untitled board")
WAYS = {
    "N": pgettext_lazy("the way that a die rolls", "north"),
    "E": pgettext_lazy("the way that a die rolls", "east"),
    "S": pgettext_lazy("the way that a die rolls", "south"),
    "W": pgettext_lazy("the way that a die rolls", "west"),
}
PIECES = {
    Piece.ROCKS: pgettext_lazy("a kind of piece", "Rocks"),
    Piece.FACE: pgettext_lazy("a kind of piece", "Flag face"),
    Piece.STAMPS: pgettext_lazy("a kind of piece", "Stamps"),
    Piece.GEMS: pgettext_lazy("a kind of piece", "Gems"),
    Piece.TOTAL: pgettext_lazy("a kind of piece", "Total"),
}
DIFFICULTIES = {
    Difficulty.EASY: pgettext_lazy("a board’s difficulty", "Easy"),
    Difficulty.MEDIUM: pgettext_lazy("a board’s difficulty", "Medium"),
    Difficulty.TRICKY: pgettext_lazy("a board’s difficulty", "Tricky"),
    Difficulty.HARD: pgettext_lazy("a board’s difficulty", "Hard"),
    Difficulty.FIENDISH: pgettext_lazy("a board’s difficulty", "Fiendish"),
}
DIFFICULTIES_IN_A_SENTENCE = {
    Difficulty.EASY: pgettext_lazy("a board’s difficulty, inside a sentence", "easy"),
    Difficulty.MEDIUM: pgettext_lazy("a board’s difficulty, inside a sentence", "medium"),
    Difficulty.TRICKY: pgettext_lazy("a board’s difficulty, inside a sentence", "tricky"),
    Difficulty.HARD: pgettext_lazy("a board’s difficulty, inside a sentence", "hard"),
    Difficulty.FIENDISH: pgettext_lazy("a board’s difficulty, inside a sentence", "fiendish"),
}


def squares(flag_face: int | None = None) -> dict[str, str]:
    """The name of each mark."""
    names = {
        FLOOR: pgettext("a square", "floor"),
        START: pgettext("a square", "start"),
        FLAG: pgettext("a square", "flag"),
        ROCK: pgettext("a square", "rock"),
        GEM: pgettext("a square", "gem"),
    }
    if flag_face:
        names[FLAG] = pgettext("a square", "flag asking for %(face)s") % {"face": flag_face}
    return names | {face: pgettext("a square", "stamp %(face)s") % {"face": face} for face in STAMPS}


def so_many(piece: Piece, count: int) -> str:
    """As an item of a list, such as `2 rocks`. A board has at most one flag face and one total."""
    phrases = {
        Piece.ROCKS: ngettext("%(count)s rock", "%(count)s rocks", count),
        Piece.FACE: _("the flag face"),
        Piece.STAMPS: ngettext("%(count)s stamp", "%(count)s stamps", count),
        Piece.GEMS: ngettext("%(count)s gem", "%(count)s gems", count),
        Piece.TOTAL: _("the total"),
    }
    return phrases[piece] % {"count": count}


def span(easiest: Difficulty, hardest: Difficulty) -> str:
    """Such as `Easy to tricky`."""
    if easiest == hardest:
        return str(DIFFICULTIES[easiest])
    ends = {"easiest": DIFFICULTIES[easiest], "hardest": DIFFICULTIES_IN_A_SENTENCE[hardest]}
    # Translators: The range of difficulty in a set of boards, as in "Easy to tricky".
    return _("%(easiest)s to %(hardest)s") % ends


def difficulty_and_par(difficulty: Difficulty, par: int) -> str:
    return _("%(difficulty)s, par %(par)s") % {"difficulty": DIFFICULTIES[difficulty], "par": par}

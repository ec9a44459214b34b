"""How a generated board falls short of what was wished for."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engines.dice_path.generator import Miss
from games.engines.dice_path.pieces import Piece
from games.web.words import grouped

from .names import DIFFICULTIES_IN_A_SENTENCE

_MISSING = {
    Piece.ROCKS: gettext_lazy("It has no rocks."),
    Piece.FACE: gettext_lazy("It has no flag face."),
    Piece.STAMPS: gettext_lazy("It has no stamps."),
    Piece.GEMS: gettext_lazy("It has no gems."),
    Piece.TOTAL: gettext_lazy("It has no total."),
}
_NEEDLESS = {
    Piece.FACE: gettext_lazy("Its flag face could go without changing par."),
    Piece.STAMPS: gettext_lazy("Its stamps could go without changing par."),
    Piece.GEMS: gettext_lazy("Its gems could go without changing par."),
    Piece.TOTAL: gettext_lazy("Its total could go without changing par."),
}


def shortfall(miss: Miss) -> str:
    match miss.code:
        case "par_too_low":
            return _("Its par is only 1.")
        case "piece_missing":
            return str(_MISSING[miss.facts["piece"]])
        case "piece_needless":
            return str(_NEEDLESS[miss.facts["piece"]])
        case "other_difficulty":
            levels = {name: DIFFICULTIES_IN_A_SENTENCE[level] for name, level in miss.facts.items()}
            # Translators: "It" is a board, as in "It is easy, not fiendish."
            return _("It is %(found)s, not %(wished)s.") % levels
        case "too_many_routes":
            count = miss.facts["count"]
            sentence = ngettext("It has %(count)s best route.", "It has %(count)s best routes.", count)
            return sentence % {"count": grouped(count)}
        case "floor_unused":
            return _("Its best route leaves much of the floor unused.")
        case "stamps_avoided":
            return _("Its best route goes round every stamp.")

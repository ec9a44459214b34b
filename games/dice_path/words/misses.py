"""How a generated board falls short of what was wished for."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engines.dice_path.generator import Miss
from games.web.words import grouped

from .names import DIFFICULTIES_IN_A_SENTENCE
from .squares import PIECES


def shortfall(miss: Miss) -> str:
    match miss.code:
        case "par_too_low":
            return _("Its par is only 1.")
        case "piece_missing":
            return str(PIECES[miss.facts["piece"]].missing)
        case "piece_needless":
            return str(PIECES[miss.facts["piece"]].needless)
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
        case "piece_avoided":
            return _("Its best route never touches this piece: %(piece)s.") % {
                "piece": PIECES[miss.facts["piece"]].name
            }

"""What a review says of each roll. static/dice_path/words.js fills in the same sentences."""

from typing import Any

from django.utils.translation import get_language, gettext_lazy, ngettext
from django.utils.translation import gettext as _

from games.engines.dice_path.solver import Verdict
from games.web.words import plural_forms, sentences

from .names import WAYS

_BEST_ROLL = gettext_lazy("Roll %(number)s, %(way)s, is a best roll.")
_BETTER = {
    "N": gettext_lazy("North was best."),
    "E": gettext_lazy("East was best."),
    "S": gettext_lazy("South was best."),
    "W": gettext_lazy("West was best."),
}


def verdict(number: int, roll: str, judged: Verdict) -> str:
    """`number` counts from 1."""
    facts = {"number": number, "way": WAYS[roll], "count": judged.cost}
    if not judged.cost:
        return _BEST_ROLL % facts
    return sentences(_lost(judged.cost) % facts, _BETTER[judged.best])


def losing(number: int, roll: str, best: str) -> str:
    loses = _("Roll %(number)s, %(way)s, left no way to finish.") % {"number": number, "way": WAYS[roll]}
    return sentences(loses, _BETTER[best])


def after_losing() -> str:
    return _("From here there is no way to finish.")


def stopped(rolls: int) -> str:
    return ngettext("Stopped here, after %(count)s roll.", "Stopped here, after %(count)s rolls.", rolls) % {
        "count": rolls
    }


def ending(rolls: int, lost: int) -> str:
    if not lost:
        at_par = ngettext(
            "Finished in %(count)s roll, which is par.", "Finished in %(count)s rolls, which is par.", rolls
        )
        return at_par % {"count": rolls}
    over_par = ngettext(
        "Finished in %(count)s roll, %(lost)s over par.", "Finished in %(count)s rolls, %(lost)s over par.", rolls
    )
    return over_par % {"count": rolls, "lost": lost}


def for_script() -> dict[str, Any]:
    return {
        "language": get_language(),
        "ways": {roll: str(way) for roll, way in WAYS.items()},
        "bestRoll": str(_BEST_ROLL),
        "lost": plural_forms(_lost),
        "better": {roll: str(sentence) for roll, sentence in _BETTER.items()},
    }


def _lost(count: int) -> str:
    return ngettext(
        "Roll %(number)s, %(way)s, lost %(count)s roll.", "Roll %(number)s, %(way)s, lost %(count)s rolls.", count
    )

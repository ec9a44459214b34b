"""What ways, difficulties and a board with no title are called."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.engines.dice_path.difficulty import Difficulty

UNTITLED = gettext_lazy("Untitled board")
WAYS = {
    "N": pgettext_lazy("the way that a die rolls", "north"),
    "E": pgettext_lazy("the way that a die rolls", "east"),
    "S": pgettext_lazy("the way that a die rolls", "south"),
    "W": pgettext_lazy("the way that a die rolls", "west"),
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


def span(easiest: Difficulty, hardest: Difficulty) -> str:
    """Such as `Easy to tricky`."""
    if easiest == hardest:
        return str(DIFFICULTIES[easiest])
    ends = {"easiest": DIFFICULTIES[easiest], "hardest": DIFFICULTIES_IN_A_SENTENCE[hardest]}
    # Translators: The range of difficulty in a set of boards, as in "Easy to tricky".
    return _("%(easiest)s to %(hardest)s") % ends


def difficulty_and_par(difficulty: Difficulty, par: int) -> str:
    return _("%(difficulty)s, par %(par)s") % {"difficulty": DIFFICULTIES[difficulty], "par": par}

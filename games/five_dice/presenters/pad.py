"""What the score pad's script is given: each card's scoring as data, and its sentences."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from games.engines.five_dice import RULES, Rules
from games.engines.five_dice.game import ROLLS_A_TURN
from games.engines.five_dice.holds import ROLLS
from games.engines.five_dice.position import write_dice
from games.five_dice.words import box_name, card_name
from games.web.templatetags.icons import sprites

from .card import example_of

MOST_NAMES, LONGEST_NAME, PRINTED_COLUMNS = 8, 16, 6


def context() -> dict[str, Any]:
    setup = {
        "cards": {name: card_for_script(rules) for name, rules in RULES.items()},
        "advice": reverse("five_dice:position"),
        "sprites": sprites(),
        "words": _words(),
    }
    return {
        "setup": setup,
        "cards": RULES.values(),
        "places": range(1, MOST_NAMES + 1),
        "longest_name": LONGEST_NAME,
        "columns": range(PRINTED_COLUMNS),
    }


def card_for_script(rules: Rules) -> dict[str, Any]:
    """A box's `byRoll` has its points for each of `rolls`."""
    boxes = [
        {
            "key": box.key,
            "name": box_name(box),
            "face": box.face,
            "example": None if box.face else example_of(box, rules),
            "scores": rules.possible_scores[box],
            "byRoll": [rules.points(box, roll) for roll in ROLLS],
            "whenWild": rules.fixed_points.get(box),
        }
        for box in rules.boxes
    ]
    return {
        "name": rules.name,
        "label": card_name(rules),
        "boxes": boxes,
        "rolls": [write_dice(roll) for roll in ROLLS],
        "rollsATurn": ROLLS_A_TURN,
        "bonus": rules.bonus,
        "line": rules.bonus_line,
        "wildBonus": rules.wild_bonus,
    }


def _words() -> dict[str, str]:
    return {
        "turn": _("%(name)s’s turn."),
        "entered": _("%(name)s put %(points)s in %(box)s."),
        "wins": _("%(name)s wins with %(total)s!"),
        "tie": _("%(names)s tie on %(total)s!"),
        "scored": _("%(name)s scored %(total)s."),
        "numbers": _("Numbers"),
        "hands": _("Hands"),
        "bonus": _("Bonus"),
        "bonusRule": _("%(bonus)s at %(line)s"),
        "wildBonus": _("Wild bonus"),
        "total": _("Total"),
        # Translators: the heading of the sheet on which a score is chosen.
        "whoseBox": _("%(box)s for %(name)s"),
        "openBox": _("%(box)s for %(name)s: open"),
        "filledBox": _("%(box)s for %(name)s: %(points)s. Correct it"),
        "offer": _("Score %(points)s in %(box)s for %(name)s"),
        "withWild": _("With a wild five alike"),
        "withPaidWild": _("With a wild five alike, which adds %(bonus)s"),
        "wildScore": _("%(points)s, wild"),
        "forced": _("A wild five alike must go in %(box)s while that is open."),
        "die": _("Die %(number)s: %(face)s"),
        "roll": _("Roll (%(left)s left)"),
        "rolled": _("Rolled %(dice)s."),
        "diceSoFar": _("The dice: %(dice)s"),
        "noDice": _("No dice yet"),
        "unfinished": _("not finished"),
        "noNames": _("Give at least one name."),
        "sameName": _("Two players are called %(name)s. Give each a name of their own."),
        "notKept": _("This browser cannot store the pad, so the game lasts only while this page is open."),
    }

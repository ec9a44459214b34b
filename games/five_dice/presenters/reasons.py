"""Puts the engine's reasons into words."""

from collections import defaultdict
from typing import NamedTuple

from django.template.defaultfilters import pluralize
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engines.five_dice import Box, Choice
from games.engines.five_dice.boxes import FIXED_POINTS
from games.engines.five_dice.offers import plain_points
from games.engines.five_dice.reasons import BoxReason, Ending, HoldReason, Reasons

LIKELIEST = 3
_CERTAIN = 1e-6


class _Prospect(NamedTuple):
    """The chance that a turn ends in one box. `scoring` is the part of it that is not for 0."""

    box: Box
    chance: float
    scoring: Ending | None

    @property
    def mean_points(self) -> float:
        return self.scoring.chance * self.scoring.points if self.scoring else 0


def percent(chance: float) -> str:
    """Only what is certain shows as 0% or 100%."""
    if _CERTAIN < chance < 0.005:
        return "under 1%"
    if 0.995 <= chance < 1 - _CERTAIN:
        return "over 99%"
    return f"{abs(chance):.0%}"


def why(reasons: Reasons, choice: Choice, beside: Choice | None = None) -> str:
    """Given the choice that it is shown `beside`, a hold also names the box where it gains most on that."""
    if isinstance(choice, Box):
        box = reasons.of_box(choice)
        sentences = _of_box(choice, box, is_last=len(reasons.position.card.open_boxes) == 1)
        sentences.append(_bonus_moving(reasons.bonus_before, box.bonus))
    else:
        hold = reasons.of_hold(choice)
        other = reasons.of_hold(beside) if isinstance(beside, tuple) and beside != choice else None
        sentences = [_of_hold(hold, other), _bonus_then(hold.bonus)]
    bonus_is_settled = not 0.005 <= reasons.bonus_before < 1 - _CERTAIN
    return " ".join(sentences[:-1] if bonus_is_settled else sentences)


def _of_box(box: Box, reason: BoxReason, is_last: bool) -> list[str]:
    if is_last:
        sentences = [f"Scores {reason.points} in the last box."]
    else:
        # An open box is also one more turn, and a home for a roll that would spoil a better box.
        spare = ", partly as a place for a bad roll" if plain_points()[box].max() < round(reason.later) else ""
        sentences = [f"Scores {reason.points} now. Saved for later, this box is worth about {reason.later:.0f}{spare}."]
    if reason.wild_bonus:
        sentences.append(f"The wild roll adds {reason.wild_bonus}.")
    if reason.wilds_opened >= 0.5:
        sentences.append(f"Another five alike will now pay 100, which adds about {reason.wilds_opened:.0f}.")
    return sentences


def _of_hold(reason: HoldReason, other: HoldReason | None) -> str:
    prospects = _by_box(reason.endings)
    if percent(prospects[0].chance) == "100%":
        return _sure(prospects[0])
    shown = [prospect for prospect in prospects[:LIKELIEST] if prospect.chance >= 0.01]
    if other:
        theirs = {prospect.box: prospect.mean_points for prospect in _by_box(other.endings)}
        edge = max(prospects, key=lambda prospect: prospect.mean_points - theirs.get(prospect.box, 0))
        shown = [prospect for prospect in prospects if prospect in shown or prospect == edge]
    return f"Likely to end in {get_text_list([_likely(each) for each in shown], 'or')}."


def _by_box(endings: list[Ending]) -> list[_Prospect]:
    """Likeliest first."""
    chances: dict[Box, float] = defaultdict(float)
    for ending in endings:
        chances[ending.box] += ending.chance
    scoring = {ending.box: ending for ending in endings if ending.points}
    prospects = [_Prospect(box, chance, scoring.get(box)) for box, chance in chances.items()]
    return sorted(prospects, key=lambda prospect: -prospect.chance)


def _likely(prospect: _Prospect) -> str:
    box, chance, scoring = prospect
    if not scoring:
        return f"{box.label} {percent(chance)} (for 0)"
    # A zero that is too rare to move the figure is not worth the words.
    if chance - scoring.chance < 0.005 or percent(scoring.chance) == percent(chance):
        points = "" if box in FIXED_POINTS else f" (about {_points(scoring)})"
        return f"{box.label} {percent(chance)}{points}"
    if box in FIXED_POINTS:
        words = _("%(box)s %(chance)s (%(scoring)s for %(points)d points, else 0)")
    else:
        words = ngettext(
            "%(box)s %(chance)s (%(scoring)s for about %(points)d point, else 0)",
            "%(box)s %(chance)s (%(scoring)s for about %(points)d points, else 0)",
            round(scoring.points),
        )
    figures = {"chance": percent(chance), "scoring": percent(scoring.chance), "points": round(scoring.points)}
    return words % {"box": box.label, **figures}


def _sure(prospect: _Prospect) -> str:
    box, scoring = prospect.box, prospect.scoring
    if not scoring:
        return f"Sure to end in a zero in {box.label}."
    if percent(scoring.chance) == "100%":
        about = "" if box in FIXED_POINTS else "about "
        return f"Sure to end in {box.label}, for {about}{_points(scoring)}."
    points = round(scoring.points)
    if box in FIXED_POINTS:
        words = _("Sure to end in %(box)s. The chance to score its %(points)d points is %(chance)s.")
    else:
        words = ngettext(
            "Sure to end in %(box)s. The chance to score there is %(chance)s, for about %(points)d point.",
            "Sure to end in %(box)s. The chance to score there is %(chance)s, for about %(points)d points.",
            points,
        )
    return words % {"box": box.label, "chance": percent(scoring.chance), "points": points}


def _points(ending: Ending) -> str:
    points = round(ending.points)
    return f"{points} point{pluralize(points)}"


def _bonus_then(chance: float) -> str:
    if percent(chance) == "100%":
        return "The 63 bonus is then certain."
    if percent(chance) == "0%":
        return "The 63 bonus is then out of reach."
    return f"The chance of the 63 bonus is then {percent(chance)}."


def _bonus_moving(before: float, after: float) -> str:
    if percent(after) == "100%":
        return "The 63 bonus is won."
    if percent(after) == "0%":
        return f"The 63 bonus is lost, where its chance was {percent(before)}."
    if abs(after - before) < 0.025:
        return f"The chance of the 63 bonus stays about the same, at {percent(after)}."
    way = "rises" if after > before else "falls"
    return f"The chance of the 63 bonus {way} from {percent(before)} to {percent(after)}."

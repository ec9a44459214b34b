"""Puts the engine's reasons into words."""

from django.template.defaultfilters import pluralize
from django.utils.text import get_text_list

from games.engines.five_dice import Box, Choice
from games.engines.five_dice.boxes import FIXED_POINTS
from games.engines.five_dice.offers import plain_points
from games.engines.five_dice.reasons import BoxReason, Ending, HoldReason, Reasons

LIKELIEST = 3
_CERTAIN = 1e-6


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
    if percent(reason.endings[0].chance) == "100%":
        return _sure_ending(reason.endings[0])
    shown = [ending for ending in reason.endings[:LIKELIEST] if ending.chance >= 0.01]
    if other:
        theirs = {ending.box: ending.chance * ending.points for ending in other.endings if ending.points}
        edge = max(reason.endings, key=lambda ending: ending.chance * ending.points - theirs.get(ending.box, 0))
        shown = [ending for ending in reason.endings if ending in shown or ending == edge]
    return f"Likely to end in {get_text_list([_ending(each) for each in shown], 'or')}."


def _ending(ending: Ending) -> str:
    if not ending.points:
        return f"{ending.box.label} {percent(ending.chance)} (for 0)"
    points = "" if ending.box in FIXED_POINTS else f" (about {_points(ending)})"
    return f"{ending.box.label} {percent(ending.chance)}{points}"


def _sure_ending(ending: Ending) -> str:
    if not ending.points:
        return f"Sure to end in a zero in {ending.box.label}."
    about = "" if ending.box in FIXED_POINTS else "about "
    return f"Sure to end in {ending.box.label}, for {about}{_points(ending)}."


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

"""Puts the engine's reasons into words."""

from collections import defaultdict
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engines.five_dice import Box, Choice, Rules
from games.engines.five_dice.reasons import BoxReason, Ending, HoldReason, Reasons
from games.five_dice.words import box_name
from games.web.words import one_of, percentage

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
        return _("under 1%")
    if 0.995 <= chance < 1 - _CERTAIN:
        return _("over 99%")
    return percentage(abs(chance))


def _is_certain(chance: float) -> bool:
    return chance >= 1 - _CERTAIN


def _is_impossible(chance: float) -> bool:
    return chance <= _CERTAIN


def why(reasons: Reasons, choice: Choice, beside: Choice | None = None) -> str:
    """Given the choice that it is shown `beside`, a hold also names the box where it gains most on that."""
    rules = reasons.position.card.rules
    if isinstance(choice, Box):
        box = reasons.of_box(choice)
        sentences = _of_box(rules, choice, box, is_last=len(reasons.position.card.open_boxes) == 1)
        sentences.append(_bonus_moving(rules, reasons.bonus_before, box.bonus))
    else:
        hold = reasons.of_hold(choice)
        other = reasons.of_hold(beside) if isinstance(beside, tuple) and beside != choice else None
        sentences = [_of_hold(rules, hold, other), _bonus_then(rules, hold.bonus)]
    bonus_is_settled = not 0.005 <= reasons.bonus_before < 1 - _CERTAIN
    return " ".join(sentences[:-1] if bonus_is_settled else sentences)


def _of_box(rules: Rules, box: Box, reason: BoxReason, is_last: bool) -> list[str]:
    if is_last:
        sentences = [_("Scores %(points)d in the last box.")]
    elif rules.possible_scores[box][-1] < round(reason.later):
        # An open box is also one more turn, and a home for a roll that would spoil a better box.
        sentences = [
            _("Scores %(points)d now."),
            _("Saved for later, this box is worth about %(later)d, partly as a place for a bad roll."),
        ]
    else:
        sentences = [_("Scores %(points)d now."), _("Saved for later, this box is worth about %(later)d.")]
    if reason.wild_bonus:
        sentences.append(_("The wild roll adds %(wild_bonus)d."))
    if reason.wilds_opened >= 0.5:
        sentences.append(_("Another five alike will now pay %(wild_pay)d, which adds about %(wilds_opened)d."))
    figures = {name: round(figure) for name, figure in reason._asdict().items()} | {"wild_pay": rules.wild_bonus}
    return [sentence % figures for sentence in sentences]


def _of_hold(rules: Rules, reason: HoldReason, other: HoldReason | None) -> str:
    prospects = _by_box(reason.endings)
    if _is_certain(prospects[0].chance):
        return _sure(rules, prospects[0])
    shown = [prospect for prospect in prospects[:LIKELIEST] if prospect.chance >= 0.01]
    if other:
        theirs = {prospect.box: prospect.mean_points for prospect in _by_box(other.endings)}
        edge = max(prospects, key=lambda prospect: prospect.mean_points - theirs.get(prospect.box, 0))
        shown = [prospect for prospect in prospects if prospect in shown or prospect == edge]
    return _("Likely to end in %(boxes)s.") % {"boxes": one_of(_likely(rules, each) for each in shown)}


def _by_box(endings: list[Ending]) -> list[_Prospect]:
    """Likeliest first."""
    chances: dict[Box, float] = defaultdict(float)
    for ending in endings:
        chances[ending.box] += ending.chance
    scoring = {ending.box: ending for ending in endings if ending.points}
    prospects = [_Prospect(box, chance, scoring.get(box)) for box, chance in chances.items()]
    return sorted(prospects, key=lambda prospect: -prospect.chance)


def _likely(rules: Rules, prospect: _Prospect) -> str:
    box, chance, scoring = prospect
    if not scoring:
        return _filled_in(_("%(box)s %(chance)s (for 0)"), prospect)
    points = round(scoring.points)
    # A zero that is too rare to move the figure is not worth the words.
    may_be_zero = chance - scoring.chance >= 0.005 and percent(scoring.chance) != percent(chance)
    if box in rules.fixed_points and may_be_zero:
        words = _("%(box)s %(chance)s (%(scoring)s for %(points)d points, else 0)")
    elif box in rules.fixed_points:
        words = _("%(box)s %(chance)s")
    elif may_be_zero:
        words = ngettext(
            "%(box)s %(chance)s (%(scoring)s for about %(points)d point, else 0)",
            "%(box)s %(chance)s (%(scoring)s for about %(points)d points, else 0)",
            points,
        )
    else:
        words = ngettext(
            "%(box)s %(chance)s (about %(points)d point)", "%(box)s %(chance)s (about %(points)d points)", points
        )
    return _filled_in(words, prospect)


def _sure(rules: Rules, prospect: _Prospect) -> str:
    box, scoring = prospect.box, prospect.scoring
    if not scoring:
        return _filled_in(_("Sure to end in a zero in %(box)s."), prospect)
    points, may_be_zero = round(scoring.points), not _is_certain(scoring.chance)
    if box in rules.fixed_points and may_be_zero:
        words = _("Sure to end in %(box)s. The chance to score its %(points)d points is %(scoring)s.")
    elif box in rules.fixed_points:
        words = _("Sure to end in %(box)s, for %(points)d points.")
    elif may_be_zero:
        words = ngettext(
            "Sure to end in %(box)s. The chance to score there is %(scoring)s, for about %(points)d point.",
            "Sure to end in %(box)s. The chance to score there is %(scoring)s, for about %(points)d points.",
            points,
        )
    else:
        words = ngettext(
            "Sure to end in %(box)s, for about %(points)d point.",
            "Sure to end in %(box)s, for about %(points)d points.",
            points,
        )
    return _filled_in(words, prospect)


def _filled_in(words: str, prospect: _Prospect) -> str:
    figures: dict[str, object] = {"box": box_name(prospect.box), "chance": percent(prospect.chance)}
    if prospect.scoring:
        figures |= {"scoring": percent(prospect.scoring.chance), "points": round(prospect.scoring.points)}
    return words % figures


def _bonus_then(rules: Rules, chance: float) -> str:
    if _is_certain(chance):
        words = _("The %(line)d bonus is then certain.")
    elif _is_impossible(chance):
        words = _("The %(line)d bonus is then out of reach.")
    else:
        words = _("The chance of the %(line)d bonus is then %(chance)s.")
    return words % {"line": rules.bonus_line, "chance": percent(chance)}


def _bonus_moving(rules: Rules, before: float, after: float) -> str:
    if _is_certain(after):
        words = _("The %(line)d bonus is won.")
    elif _is_impossible(after):
        words = _("The %(line)d bonus is lost, where its chance was %(before)s.")
    elif abs(after - before) < 0.025:
        words = _("The chance of the %(line)d bonus stays about the same, at %(after)s.")
    elif after > before:
        words = _("The chance of the %(line)d bonus rises from %(before)s to %(after)s.")
    else:
        words = _("The chance of the %(line)d bonus falls from %(before)s to %(after)s.")
    return words % {"line": rules.bonus_line, "before": percent(before), "after": percent(after)}

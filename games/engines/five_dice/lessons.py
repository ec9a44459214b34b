"""Sorts mistakes into kinds, and finds positions that are worth asking about."""

import random
from collections.abc import Iterator
from enum import StrEnum
from itertools import islice

from . import fair_dice
from .advice import Choice
from .boxes import DICE, FACES, Box
from .computers import Level, expert, play_solo, relaxed
from .position import Position
from .reasons import Reasons
from .review import choices_made
from .study import Option, Verdict, judge, options
from .table import Table

CLEAR_LEAD = 1
MOST_TRIED = 300
_STRAIGHTS = (Box.LITTLE_STRAIGHT, Box.BIG_STRAIGHT)
# Two choices differ about straights if their chances of scoring one are this far apart.
_STRAIGHT_GAP = 0.15


class Kind(StrEnum):
    STRAIGHTS = "straights"
    BONUS = "bonus"
    BOXES = "boxes"
    STOPPING = "stopping"
    HOLDING = "holding"


_BOXES_AT_STAKE = {Kind.STRAIGHTS: _STRAIGHTS, Kind.STOPPING: (Box.FULL_HOUSE,)}


def kind_of(reasons: Reasons, verdict: Verdict) -> Kind:
    """The first that fits: straights, a box given up, a loss that is mostly bonus, and then by the sorts of choice."""
    chosen, best = verdict.chosen.choice, verdict.best.choice
    gaps = [abs(_scores_in(reasons, box, chosen) - _scores_in(reasons, box, best)) for box in _STRAIGHTS]
    if max(gaps) >= _STRAIGHT_GAP:
        return Kind.STRAIGHTS
    scores = [reasons.position.offers[each] for each in (chosen, best) if isinstance(each, Box)]
    if len(scores) == 2 and 0 in scores:
        return Kind.BOXES
    if reasons.position.card.rules.bonus * (reasons.of(best).bonus - reasons.of(chosen).bonus) >= verdict.cost / 2:
        return Kind.BONUS
    return {2: Kind.BOXES, 1: Kind.STOPPING, 0: Kind.HOLDING}[len(scores)]


def _scores_in(reasons: Reasons, box: Box, choice: Choice) -> float:
    if isinstance(choice, Box):
        return float(choice == box and reasons.position.offers[box] > 0)
    return sum(ending.chance for ending in reasons.of_hold(choice).endings if ending.box == box and ending.points)


def has_one_answer(ranking: list[Option]) -> bool:
    return len(ranking) > 1 and ranking[0].expected - ranking[1].expected >= CLEAR_LEAD


def natural_mistake(position: Position, ranking: list[Option]) -> Verdict | None:
    """What a thoughtful player would do here, or else a casual one, if that is wrong."""
    card, dice, rolls_left, _ = position
    thoughtful, casual = expert(card, dice, rolls_left), relaxed(card, dice, rolls_left)
    # Relaxed keeps its highest die when no two match, which few people would.
    habits = [thoughtful, casual] if isinstance(casual, Box) or len(casual) > 1 else [thoughtful]
    verdicts = (judge(ranking, choice) for choice in habits)
    return next((verdict for verdict in verdicts if verdict.is_costly), None)


def find_trap(table: Table, bonus_table: Table, kind: Kind, chance: random.Random) -> Position:
    """A position with one clear answer, and a natural wrong one of this kind.

    It looks at no more than MOST_TRIED, and should none be of this kind, gives the last trap of another.
    """
    traps = []
    for position in islice(_candidates(kind, chance), MOST_TRIED):
        ranking = options(table, position)
        if has_one_answer(ranking) and (mistake := natural_mistake(position, ranking)):
            if kind_of(Reasons(table, bonus_table, position), mistake) == kind:
                return position
            traps.append(position)
    return traps[-1] if traps else position


def _candidates(kind: Kind, chance: random.Random) -> Iterator[Position]:
    """The positions of one game that Expert plays out, in any order, and then its cards with other dice."""
    log = play_solo(Level.EXPERT, fair_dice.fingerprint(str(chance.random())), None)
    played = [position for position, _ in choices_made(1, log, 0)]
    if kind != Kind.STOPPING:
        yield from chance.sample(played, len(played))
    needed = _BOXES_AT_STAKE.get(kind, Box)
    cards = [position.card for position in played if set(needed) & set(position.card.open_boxes)]
    while True:
        if kind == Kind.STOPPING:
            # Only one game in seven has such a trap, and nearly each is a full house with rolls left.
            dice, rolls_left = chance.choices(chance.sample(FACES, 2), k=DICE), chance.randint(1, 2)
        else:
            dice, rolls_left = chance.choices(FACES, k=DICE), chance.randint(0, 2)
        yield Position(chance.choice(cards), tuple(dice), rolls_left)

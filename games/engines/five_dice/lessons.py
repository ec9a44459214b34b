"""Sorts mistakes into kinds, and finds positions that are worth asking about."""

import random
from collections.abc import Iterator
from enum import StrEnum

from . import fair_dice
from .advice import Choice
from .boxes import BONUS, Box
from .computers import Level, expert, play_solo, relaxed
from .game import Game
from .position import Position
from .reasons import Reasons
from .study import Option, Verdict, judge, options
from .table import Table

CLEAR_LEAD = 1
_STRAIGHTS = (Box.LITTLE_STRAIGHT, Box.BIG_STRAIGHT)
# Two choices differ about straights if their chances of scoring one are this far apart.
_STRAIGHT_GAP = 0.15


class Kind(StrEnum):
    STRAIGHTS = "straights"
    BONUS = "bonus"
    BOXES = "boxes"
    STOPPING = "stopping"
    HOLDING = "holding"


def kind_of(reasons: Reasons, verdict: Verdict) -> Kind:
    """The first that fits: straights, a box given up, a loss that is mostly bonus, and then by the sorts of choice."""
    chosen, best = verdict.chosen.choice, verdict.best.choice
    gaps = [abs(_scores_in(reasons, box, chosen) - _scores_in(reasons, box, best)) for box in _STRAIGHTS]
    if max(gaps) >= _STRAIGHT_GAP:
        return Kind.STRAIGHTS
    scores = [reasons.position.offers[each] for each in (chosen, best) if isinstance(each, Box)]
    if len(scores) == 2 and 0 in scores:
        return Kind.BOXES
    if BONUS * (reasons.of(best).bonus - reasons.of(chosen).bonus) >= verdict.cost / 2:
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


def traps(table: Table, chance: random.Random) -> Iterator[tuple[Position, Verdict]]:
    """Plays out one game, and gives in any order its positions with one clear answer and a natural wrong one."""
    game, positions = Game.of(1), []
    for action in play_solo(Level.EXPERT, fair_dice.fingerprint(str(chance.random())), None):
        if (game := game.after(action)).dice:
            positions.append(Position.of(game))
    for position in chance.sample(positions, len(positions)):
        ranking = options(table, position)
        if has_one_answer(ranking) and (mistake := natural_mistake(position, ranking)):
            yield position, mistake

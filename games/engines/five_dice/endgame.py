"""The exact chance to win in the last two rounds of a two-seat game. A tie counts as half, and both play to win."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .boxes import NUMBER_BOXES, Box
from .card import Card
from .holds import ROLLS, Floats, turn_worth

MOST_OPEN = 2
Leads = NDArray[np.intp]


def is_known(card: Card, rival: Card) -> bool:
    """`card` is to move, so the rival has had as many turns, or one more."""
    open_boxes = len(card.open_boxes)
    return 1 <= open_boxes <= MOST_OPEN and open_boxes - len(rival.open_boxes) in (0, 1)


@lru_cache(maxsize=256)
def chances_after_filling(card: Card, rival: Card) -> Floats:
    """[box, roll]: the mover's chance to win, or minus infinity where the box may not be filled."""
    turn = _turn(_bare(card))
    [after] = _after_turns({(_bare(card), _bare(rival)): np.array([card.total - rival.total])})
    chances: Floats = np.where(turn.outcome >= 0, after[turn.outcome, 0], -np.inf)
    return chances


class _Turn(NamedTuple):
    """The different ways that a turn can end: the card left and the points gained. `outcome[box, roll]` says which."""

    outcomes: list[tuple[Card, int]]
    outcome: NDArray[np.intp]


def _bare(card: Card) -> Card:
    """Only what bears on the turns to come, so that cards which will play alike are equal."""
    scores = [None if score is None else 0 for score in card.scores]
    if card.open_boxes:
        scores[Box.FIVE_ALIKE] = card.scores[Box.FIVE_ALIKE]
    if any(box.face for box in card.open_boxes):
        first_filled = next(box for box in NUMBER_BOXES if box not in card.open_boxes)
        scores[first_filled] = min(card.numbers_sum, card.rules.bonus_line)
    return Card(card.rules, tuple(scores))


@lru_cache(maxsize=512)
def _turn(card: Card) -> _Turn:
    numbered: dict[tuple[Box, int, int], int] = {}
    outcomes: list[tuple[Card, int]] = []
    outcome = np.full((len(Box), len(ROLLS)), -1)
    for number, roll in enumerate(ROLLS):
        for box, points in card.offers(roll).items():
            if (way := (box, points, card.wild_bonus_for(roll))) not in numbered:
                numbered[way], after = len(outcomes), card.filled(box, roll)
                outcomes.append((_bare(after), after.total - card.total))
            outcome[box, number] = numbered[way]
    return _Turn(outcomes, outcome)


def _after_turns(games: dict[tuple[Card, Card], Leads]) -> list[Floats]:
    """For each mover and rival, [outcome, lead]: the mover's chance once a turn begun with that lead has ended so.

    All the games at one depth go on together, so that those which meet again are worked out once.
    """
    reached = defaultdict(list)
    for (card, rival), leads in games.items():
        for after, gain in _turn(card).outcomes:
            reached[rival, after].append(-leads - gain)
    onward = {pair: np.unique(np.concatenate(leads)) for pair, leads in reached.items()}
    theirs = dict(zip(onward, _before_turns(onward), strict=True))

    def ours(rival: Card, after: Card, leads: Leads) -> Floats:
        return 1 - theirs[rival, after][np.searchsorted(onward[rival, after], -leads)]

    return [
        np.array([ours(rival, after, leads + gain) for after, gain in _turn(card).outcomes])
        for (card, rival), leads in games.items()
    ]


def _before_turns(games: dict[tuple[Card, Card], Leads]) -> list[Floats]:
    """For each mover and rival, the mover's chance at each lead, before the first roll."""
    if not any(card.open_boxes for card, _ in games):
        return [(1 + np.sign(leads)) / 2 for leads in games.values()]
    best_fills = []
    for (card, _), after in zip(games, _after_turns(games), strict=True):
        # A forbidden box has outcome -1, which finds this last row of no chance at all.
        padded = np.vstack([after, np.zeros(after.shape[1])])
        best_fills.append(padded[_turn(card).outcome[card.open_boxes]].max(axis=0))
    chances = turn_worth(np.hstack(best_fills))
    return np.split(chances, np.cumsum([len(leads) for leads in games.values()])[:-1])

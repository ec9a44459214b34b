"""What every roll would score on a card, as arrays."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from .boxes import DICE, FACES, Box
from .card import Card
from .holds import ROLL_NUMBER, ROLLS, Floats
from .rules import Rules

FIVE_ALIKES = [ROLL_NUMBER[(face,) * DICE] for face in FACES]


@cache
def plain_points(rules: Rules) -> NDArray[np.intp]:
    """[box, roll], where nothing is wild. A box that the card lacks has 0."""
    return np.array([[rules.points(box, roll) if box in rules.boxes else 0 for roll in ROLLS] for box in Box])


def every_offer(card: Card) -> tuple[NDArray[np.intp], Floats]:
    """[box, roll] twice: the points, and what comes on top of them, which is minus infinity where forbidden."""
    scored = plain_points(card.rules).copy()
    extra = np.full(scored.shape, -np.inf)
    extra[card.open_boxes] = 0
    for number in FIVE_ALIKES:
        if card.is_wild(ROLLS[number]):
            extra[:, number] = -np.inf
            for box, score in card.offers(ROLLS[number]).items():
                scored[box, number], extra[box, number] = score, card.wild_bonus_for(ROLLS[number])
    return scored, extra

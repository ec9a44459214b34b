"""The practice rating: each board is an opponent whose own rating follows from its difficulty score."""

import math
from typing import NamedTuple

from django.db.models import TextChoices

SETTLED_AFTER = 20
_BOARD_BASE, _BOARD_STEP, _BOARD_DEVIATION = 1000, 25, 30
# A player this far above a board scores about two in three against it.
_EDGE = 150
# How far one performance strays from a rating. This gives the familiar scale, where a lead of 400 is about ten to one.
_LUCK = 123
# Skill changes, so each deviation widens by this before every board.
_DRIFT = 12


class Outcome(TextChoices):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    @classmethod
    def of(cls, stars: int, hints: int) -> "Outcome":
        if hints or stars < 2:
            return cls.LOSS
        return cls.WIN if stars == 3 else cls.DRAW


_POINTS: dict[str, float] = {Outcome.WIN: 1, Outcome.DRAW: 0.5, Outcome.LOSS: 0}


def board_rating(difficulty_score: int) -> int:
    return _BOARD_BASE + _BOARD_STEP * difficulty_score


class Rating(NamedTuple):
    value: float = 1500
    deviation: float = 350

    def after(self, difficulty_score: int, outcome: str) -> "Rating":
        """Weng and Lin's Bayesian update for two players, under the Bradley-Terry model."""
        deviation = math.hypot(self.deviation, _DRIFT)
        board_deviation = math.hypot(_BOARD_DEVIATION, _DRIFT)
        spread = math.sqrt(deviation**2 + board_deviation**2 + 2 * _LUCK**2)
        lead = self.value - board_rating(difficulty_score)
        expected = 1 / (1 + math.exp(-lead / spread))
        change = (deviation**2 / spread) * (_POINTS[outcome] - expected)
        share_of_variance_lost = (deviation / spread) ** 3 * expected * (1 - expected)
        return Rating(self.value + change, deviation * math.sqrt(1 - share_of_variance_lost))

    @property
    def fitting_score(self) -> int:
        """The difficulty score of a board at this level."""
        return max(0, round((self.value - _EDGE - _BOARD_BASE) / _BOARD_STEP))

"""The practice rating: each board is an opponent whose own rating follows from its difficulty score."""

from typing import NamedTuple

from django.db.models import TextChoices
from openskill.models import PlackettLuce

SETTLED_AFTER = 20
_BOARD_BASE, _BOARD_STEP, _BOARD_DEVIATION = 1000, 25, 30
# A player this far above a board scores about two in three against it.
_EDGE = 150
# This beta gives the familiar scale, on which a lead of 400 means odds of ten to one.
_MODEL = PlackettLuce(beta=123, tau=12)


class Outcome(TextChoices):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    @classmethod
    def of(cls, stars: int, hints: int) -> "Outcome":
        if hints or stars < 2:
            return cls.LOSS
        return cls.WIN if stars == 3 else cls.DRAW


_RANKS: dict[str, list[float]] = {Outcome.WIN: [0, 1], Outcome.DRAW: [0, 0], Outcome.LOSS: [1, 0]}


def board_rating(difficulty_score: int) -> int:
    return _BOARD_BASE + _BOARD_STEP * difficulty_score


class Rating(NamedTuple):
    value: float = 1500
    deviation: float = 350

    def after(self, difficulty_score: int, outcome: str) -> "Rating":
        player = _MODEL.rating(self.value, self.deviation)
        board = _MODEL.rating(board_rating(difficulty_score), _BOARD_DEVIATION)
        [[player], _] = _MODEL.rate([[player], [board]], ranks=list(_RANKS[outcome]))
        return Rating(player.mu, player.sigma)

    @property
    def fitting_score(self) -> int:
        """The difficulty score of a board at this level."""
        return max(0, round((self.value - _EDGE - _BOARD_BASE) / _BOARD_STEP))

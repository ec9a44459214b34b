"""The practice rating: each board is an opponent whose own rating follows from its difficulty score."""

from typing import NamedTuple

from django.db.models import TextChoices

from games.engines.rating import updated

SETTLED_AFTER = 20
_BOARD_BASE, _BOARD_STEP, _BOARD_DEVIATION = 1000, 25, 30
# A player this far above a board scores about two in three against it.
_EDGE = 150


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
        board = board_rating(difficulty_score), _BOARD_DEVIATION
        return Rating(*updated(self, board, _POINTS[outcome]))

    @property
    def fitting_score(self) -> int:
        """The difficulty score of a board at this level."""
        return max(0, round((self.value - _EDGE - _BOARD_BASE) / _BOARD_STEP))

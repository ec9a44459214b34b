"""Games and their seats, each day's dice, and drills."""

from .day import DailyDice
from .drill import Drill
from .game import Game, GameQuerySet, new_secret
from .removal import Removal
from .seat import Seat

__all__ = ["DailyDice", "Drill", "Game", "GameQuerySet", "Removal", "Seat", "new_secret"]

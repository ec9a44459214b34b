"""Games and their seats, each day's dice, duels and drills."""

from .day import DailyDice
from .drill import Drill
from .duel import Duel
from .game import Game, GameQuerySet, new_secret
from .removal import Removal
from .seat import Seat

__all__ = ["DailyDice", "Drill", "Duel", "Game", "GameQuerySet", "Removal", "Seat", "new_secret"]

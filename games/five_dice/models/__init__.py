"""Games, and their seats."""

from .day import DailyDice
from .drill import Drill
from .game import Game, new_secret
from .game_queries import GameQuerySet, is_shared
from .removal import Removal
from .seat import GameSeat, Seat, shown_together, told_apart

__all__ = [
    "DailyDice",
    "Drill",
    "Game",
    "GameQuerySet",
    "GameSeat",
    "Removal",
    "Seat",
    "is_shared",
    "new_secret",
    "shown_together",
    "told_apart",
]

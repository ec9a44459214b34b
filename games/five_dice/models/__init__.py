"""Games, and their seats."""

from .day import DailyDice
from .drill import Drill
from .game import Game, GameQuerySet, is_shared, new_secret
from .seat import GameSeat, Seat, told_apart

__all__ = ["DailyDice", "Drill", "Game", "GameQuerySet", "GameSeat", "Seat", "is_shared", "new_secret", "told_apart"]

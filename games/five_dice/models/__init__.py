"""Games, and their seats."""

from .drill import Drill
from .game import Game, GameQuerySet, is_shared, new_secret
from .seat import GameSeat, Seat, told_apart

__all__ = ["Drill", "Game", "GameQuerySet", "GameSeat", "Seat", "is_shared", "new_secret", "told_apart"]

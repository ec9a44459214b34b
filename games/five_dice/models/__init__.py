"""Games, and their seats."""

from .game import Game, GameQuerySet, is_shared, new_secret
from .seat import GameSeat, Seat, told_apart

__all__ = ["Game", "GameQuerySet", "GameSeat", "Seat", "is_shared", "new_secret", "told_apart"]

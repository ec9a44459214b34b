"""Boards, and each player's progress on them."""

from .board import Board, BoardQuerySet, Kind, hash_of
from .deal import Deal
from .progress import Progress

__all__ = ["Board", "BoardQuerySet", "Deal", "Kind", "Progress", "hash_of"]

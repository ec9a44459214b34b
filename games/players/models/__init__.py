"""The player, and the tables that every game shares."""

from .activity import ActiveDay
from .block import Block
from .headcount import Headcount
from .player import Player, lock_in_order, new_slug, today
from .session import Installation, Press, Session, hash_of_token
from .standing import Standing
from .tally import Tally

__all__ = [
    "ActiveDay",
    "Block",
    "Headcount",
    "Installation",
    "Player",
    "Press",
    "Session",
    "Standing",
    "Tally",
    "hash_of_token",
    "lock_in_order",
    "new_slug",
    "today",
]

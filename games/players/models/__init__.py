"""The player, and the tables that every game shares."""

from .headcount import Headcount
from .player import Player, Session, lock_in_order, new_slug, today
from .standing import Standing
from .tally import Tally

__all__ = ["Headcount", "Player", "Session", "Standing", "Tally", "lock_in_order", "new_slug", "today"]

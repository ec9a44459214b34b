"""The player, and the tables that every game shares."""

from .headcount import Headcount
from .player import Player, Session, new_slug, today
from .standing import Standing
from .tally import Tally

__all__ = ["Headcount", "Player", "Session", "Standing", "Tally", "new_slug", "today"]

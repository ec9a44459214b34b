"""Sets, what accounts say of them, and the groups that play them."""

from .board_set import MOST_BOARDS, BoardSet, BoardSetQuerySet, Entry
from .group import Group, Member
from .opinions import SetLike, SetReport

__all__ = ["MOST_BOARDS", "BoardSet", "BoardSetQuerySet", "Entry", "Group", "Member", "SetLike", "SetReport"]

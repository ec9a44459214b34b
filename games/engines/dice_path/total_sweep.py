"""Rolls left on a total board, swept backwards one total at a time, since every roll raises it."""

import numpy as np

from .board import Board
from .gem_tour import LOST
from .stances import Ints, Stances

# Every roll adds at least 1 and a total is at most 250, so a byte holds any count of rolls.
_NEVER = 255


class TotalSweep:
    """`_left[total, stance, gems]` is the rolls left on arriving there, counting the gem underfoot.

    Six spare totals past the target stay at _NEVER, which is how a roll that overshoots is refused.
    """

    def __init__(self, board: Board, stances: Stances) -> None:
        target, count, sets = board.total or 0, stances.wall + 1, 1 << len(board.gems)
        left = np.full((target + 7, count, sets), _NEVER, np.uint8)
        left[target, stances.finishes, -1] = 0

        rows = left.reshape(-1, sets)
        ahead = stances.top[stances.after] * count + stances.after
        on_gem = np.flatnonzero(stances.gem_bit)[:, None]
        arriving = (on_gem * sets + np.arange(sets)).ravel()
        picked_up = (on_gem * sets + (np.arange(sets) | stances.gem_bit[on_gem])).ravel()
        # The fifth choice caps the least at 254, so that adding this roll cannot wrap round.
        choices = np.full((5, count, sets), _NEVER - 1, np.uint8)
        for total in reversed(range(target)):
            rows[total * count :].take(ahead, axis=0, out=choices[:4], mode="clip")
            layer = choices.min(axis=0, out=left[total]).ravel()
            layer += 1
            layer[arriving] = layer[picked_up]
        self._left = left
        self.nbytes = left.nbytes

    def rolls_left(self, stance: Ints, gems: Ints, total: Ints) -> Ints:
        left = self._left[total, stance, gems].astype(np.intp)
        return np.where(left == _NEVER, LOST, left)

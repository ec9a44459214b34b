"""Rolls left on a total board, swept backwards one total at a time, since every roll raises it."""

import numpy as np

from .stances import LOST, Ints, Stances

# Every roll adds at least 1 and a total is at most 250, so a byte holds any count of rolls.
_NEVER = 255


class TotalSweep:
    """`_left[total, stance, bits]` is the rolls left from there. `entering` is the same, by the bits on the way in.

    Six spare totals past the target stay at _NEVER, which is how a roll that overshoots is refused.
    """

    def __init__(self, stances: Stances, target: int) -> None:
        count, sets = stances.wall + 1, np.arange(stances.bit_sets)
        left = np.full((target + 7, count, len(sets)), _NEVER, np.uint8)
        left[target, stances.finishes[:, None], sets[(sets & stances.all_gems) == stances.all_gems]] = 0
        entering = np.full_like(left, _NEVER)
        rows = entering.reshape(-1, len(sets))

        special, cells = stances.special, stances.cell[stances.special, None]
        walled = stances.wall * len(sets)
        arrived = special[:, None] * len(sets) + stances.arrived(cells, sets)
        arrived = np.where(stances.admits(cells, sets), arrived, walled)
        ahead = stances.top[stances.after] * count + stances.after
        ways, starts = np.nonzero(stances.short != stances.wall)
        last_ice = stances.short[ways, starts]
        ice_ahead = stances.top[last_ice] * count + last_ice
        stops_short = ~stances.admits(stances.cell[stances.after[ways, starts], None], sets)

        # The fifth choice caps the least at 254, so that adding this roll cannot wrap round.
        choices = np.full((5, count, len(sets)), _NEVER - 1, np.uint8)
        for total in range(target, 0, -1):
            entering[total] = left[total]
            entering[total, special] = left[total].take(arrived)
            onward = rows[(total - 1) * count :]
            onward.take(ahead, axis=0, out=choices[:4], mode="clip")
            if len(starts):
                choices[ways, starts] = np.where(stops_short, onward[ice_ahead], choices[ways, starts])
            choices.min(axis=0, out=left[total - 1])
            left[total - 1] += 1
        self._left = left
        self.nbytes = left.nbytes

    def rolls_left(self, stance: Ints, bits: Ints, total: Ints) -> Ints:
        left = self._left[total, stance, bits].astype(np.intp)
        return np.where(left == _NEVER, LOST, left)

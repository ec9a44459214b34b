"""The geometry of a line chart, in a box of 100 by 100. dicesite/chart.html draws it."""

import math
from collections.abc import Sequence

_STEPS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 25, 50, *(each * 10**power for power in range(2, 10) for each in (1, 2, 5)))


class Chart:
    def __init__(self, values: Sequence[float], marked: Sequence[int] = (), least_step: float = 0) -> None:
        """`marked` are the indexes of values to draw a dot on. Counts want a `least_step` of 1."""
        step = next(step for step in _STEPS if step >= least_step and max(values) - min(values) <= 4 * step)
        low = math.floor(min(values) / step)
        high = max(math.ceil(max(values) / step), low + 1)
        self.ticks = [f"{tick * step:g}" for tick in range(high, low - 1, -1)]
        self.grid = "".join(f"M0 {100 * tick / (high - low):.1f}H100" for tick in range(high - low + 1))
        across = 100 / max(len(values) - 1, 1)
        points = [f"{at * across:.1f} {100 * (high - v / step) / (high - low):.1f}" for at, v in enumerate(values)]
        self.line = "M" + " ".join(points)
        self.dots = "".join(f"M{points[at]}h0" for at in marked)

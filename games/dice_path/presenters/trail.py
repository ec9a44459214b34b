"""A route as a line that can be followed by eye. static/dice_path/trail.js is its twin.

The die crosses each edge between squares in a lane of its own, and each roll has one arrowhead. A stretch joins one
crossing to the next. Later stretches are brighter, and pass over earlier ones.
"""

from collections import defaultdict
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from games.engines.dice_path import Attempt

from .drawing import UNIT

# How many rolls are drawn on either side of the die.
REACH = 48
# The widest gap between lanes, and the room that the lanes of one edge share.
LANE, ROAD = 24, 84
# How far a curve's handles reach into a square to turn back.
HAIRPIN = 62
# Percentages of the line's colour.
FAINTEST, BRIGHTEST = 45, 95


class Crossing(NamedTuple):
    """A point on the line, and the way that the line runs there."""

    x: int
    y: int
    right: int = 0
    down: int = 0

    def point(self, ahead: int = 0, aside: int = 0) -> str:
        return f"{self.x + ahead * self.right - aside * self.down} {self.y + ahead * self.down + aside * self.right}"


class Stretch(NamedTuple):
    path: str
    arrowhead: str
    # None for what is still ahead of the die.
    brightness: int | None


def stretches(attempt: Attempt, at: int) -> list[Stretch]:
    """In the order of drawing, with the die `at` rolls along. What is still ahead of it lies underneath."""
    first, last = max(0, at - REACH), min(attempt.rolls, at + REACH)
    if first == last:
        return []
    walked = attempt.paths[first:last]
    squares = [attempt.positions[first].square, *chain(*walked)]
    middles = [Crossing(column * UNIT + UNIT // 2, row * UNIT + UNIT // 2) for row, column in squares]
    points = [middles[0], *_crossings(middles), middles[-1]]
    begins_a_roll = {0, *accumulate(map(len, walked))}
    paths = [
        (_curve(entry, leaving), _arrowhead(leaving) if index in begins_a_roll else "")
        for index, (entry, leaving) in enumerate(pairwise(points))
    ]
    made = sum(map(len, walked[: at - first]))
    ahead = [Stretch(*path, None) for path in paths[made + 1 :]]
    return ahead + [
        Stretch(*path, BRIGHTEST - (BRIGHTEST - FAINTEST) * (made - index) // max(made, 6))
        for index, path in enumerate(paths[: made + 1])
    ]


def _crossings(middles: list[Crossing]) -> list[Crossing]:
    """An edge's lanes fill from the left of its first roll, so that a way out and its way back run side by side."""
    crossings = []
    edges: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for index, (here, there) in enumerate(pairwise(middles)):
        right, down = (there.x - here.x) // UNIT, (there.y - here.y) // UNIT
        x, y = (here.x + there.x) // 2, (here.y + there.y) // 2
        crossings.append(Crossing(x, y, right, down))
        edges[x, y].append(index)
    for rolls in edges.values():
        x, y, right, down = crossings[rolls[0]]
        half_gap = max(1, min(LANE, ROAD // len(rolls)) // 2)
        for lane, index in enumerate(rolls):
            aside = (2 * lane + 1 - len(rolls)) * half_gap
            crossings[index] = crossings[index]._replace(x=x - aside * down, y=y + aside * right)
    return crossings


def _curve(entry: Crossing, leaving: Crossing) -> str:
    def handle(end: Crossing) -> int:
        if (entry.right, entry.down) == (-leaving.right, -leaving.down):
            return HAIRPIN
        return ((leaving.x - entry.x) * end.right + (leaving.y - entry.y) * end.down) // 2

    return f"M{entry.point()}C{entry.point(handle(entry))} {leaving.point(-handle(leaving))} {leaving.point()}"


def _arrowhead(crossing: Crossing) -> str:
    """The stroke fills it in. The route's end has none."""
    if not crossing.right and not crossing.down:
        return ""
    return f"M{crossing.point(-14, -6)}L{crossing.point(-4)} {crossing.point(-14, 6)}z"

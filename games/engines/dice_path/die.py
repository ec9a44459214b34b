"""The die, and how its faces turn as it rolls."""

from typing import NamedTuple

FACES = range(1, 7)
ROLLS = "NESW"
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


class Die(NamedTuple):
    top: int = 1
    south: int = 2
    east: int = 3

    def rolled(self, roll: str) -> "Die":
        top, south, east = self
        match roll:
            case "N":
                return Die(south, 7 - top, east)
            case "S":
                return Die(7 - south, top, east)
            case "E":
                return Die(7 - east, south, top)
            case _:
                return Die(east, south, 7 - top)

    def spun(self, quarters: int) -> "Die":
        """Turned clockwise on the spot, as seen from above."""
        die = self
        for _ in range(quarters % 4):
            die = Die(die.top, die.east, 7 - die.south)
        return die


def _every_die() -> tuple[Die, ...]:
    dice = [Die()]
    for die in dice:
        dice.extend(turned for turned in map(die.rolled, ROLLS) if turned not in dice)
    return tuple(sorted(dice))


DICE = _every_die()


def die_showing(top: int | None, south: int | None) -> Die | None:
    """The die with these faces, taking the lowest that fits for one left out. None if they cannot meet."""
    return next((die for die in DICE if top in (None, die.top) and south in (None, die.south)), None)

"""Dice Path: roll a die across a board to its flag.

die       its top, south and east faces
roll      one tip of the die: N, E, S or W
route     the rolls so far, as letters
board     the squares, the die's start and the conditions, with a title
layout    a board without its title, as canonical text
position  square, die, gems picked up, squares cracked, gates and total
step      one roll made: the new position, and the squares on the way
par       the fewest rolls that win

Whatever a player may be told comes as a code with its facts. `games.dice_path.words` has the sentences.
"""

from .board import Board, Square
from .board_file import BoardFileError, parse, read, write
from .die import DICE, ROLLS, Die
from .play import Attempt, Position, Refused, RouteError, Step, play, stars, step
from .solver import Hint, Solution, Solver, solve

__all__ = [
    "DICE",
    "ROLLS",
    "Attempt",
    "Board",
    "BoardFileError",
    "Die",
    "Hint",
    "Position",
    "Refused",
    "RouteError",
    "Solution",
    "Solver",
    "Square",
    "Step",
    "parse",
    "play",
    "read",
    "solve",
    "stars",
    "step",
    "write",
]

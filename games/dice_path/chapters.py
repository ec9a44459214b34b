"""The twelve built-in boards, their four chapters and the sentence that introduces each board."""

from importlib.resources import files
from typing import NamedTuple

from games.engines.dice_path import Board, parse


class Chapter(NamedTuple):
    name: str
    numbers: range
    emblem: str = "star"


CHAPTERS: tuple[Chapter, ...] = (
    Chapter("Faces", range(1, 4), "face-1"),
    Chapter("Stamps", range(4, 7), "stamp-3"),
    Chapter("Gems", range(7, 10), "gem"),
    Chapter("Totals", range(10, 13), "face-6"),
)
LAST = 12

INTRODUCTIONS: dict[int, str] = {
    1: "Roll the die onto the flag, with the face 1 on top.",
    2: "A small circle brings the die back to the same square with a new face on top.",
    3: "Four rolls one way restore the die, so choose your face before the long walk.",
    4: "You can roll onto a stamp only if its face lands on top, so this one needs a 3.",
    5: "Two rolls in a straight line bring up the face that was underneath.",
    6: "There is a gate for every face, so work backwards from the flag to choose one.",
    7: "Roll over both gems to pick them up: until then, the flag is just floor.",
    8: "There and back undoes a roll, so a gem in a dead end leaves the die as it was.",
    9: "Each stamp has more than one way in, and you need not leave the way you came.",
    10: "Each roll adds the new top face to your total: land on the flag with exactly 20.",
    11: "High faces are quick: find two squares where you can rock between 5 and 6.",
    12: "Plan your route through the gems and stamps first, then make up the total.",
}


def read_board(number: int) -> Board:
    return parse((files("games.dice_path") / "boards" / f"{number:02}.txt").read_bytes())

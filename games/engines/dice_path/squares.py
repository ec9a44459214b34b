"""Every kind of square, described once. The rules, the solver, the generator and the editor all read this.

static/dice_path/squares.js is its twin.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from .die import FACES


class Piece(StrEnum):
    """What a board can have: kinds of square that belong together, and the two conditions on its flag."""

    ROCKS = "rocks"
    FACE = "face"
    STAMPS = "stamps"
    GEMS = "gems"
    TOTAL = "total"
    ICE = "ice"
    TURNTABLES = "turntables"
    CRACKS = "cracks"
    GATES = "gates"


# What each adds to a board's difficulty, for having to keep its rule in mind.
BURDEN = {
    Piece.ROCKS: 0,
    Piece.FACE: 2,
    Piece.STAMPS: 3,
    Piece.GEMS: 4,
    Piece.TOTAL: 9,
    Piece.ICE: 2,
    Piece.TURNTABLES: 3,
    Piece.CRACKS: 2,
    Piece.GATES: 3,
}


@dataclass(frozen=True)
class Kind:
    """`name` is also that of its picture and its words."""

    mark: str
    name: str
    piece: Piece | None = None
    # Whom it admits, by the top face and the way of the roll, and the code for turning a die away.
    admits: Callable[[int, str], bool] = lambda top, way: True
    refusal: str = ""
    # For a gate: whether it is open before the gates are swapped.
    starts_open: bool | None = None
    # What arriving does. `spin` is in quarter turns clockwise.
    slides: bool = False
    spin: int = 0
    is_picked_up: bool = False
    crumbles: bool = False
    swaps_gates: bool = False
    # The name of what it is once it has been picked up, has fallen, or has been swapped.
    becomes: str = ""
    # Its mark on a board that is mirrored left to right, or turned a quarter clockwise, where that differs.
    mirrored: str = ""
    turned: str = ""

    @property
    def is_remembered(self) -> bool:
        """Whether a position must record, for each such square, that the die has been on it."""
        return self.is_picked_up or self.crumbles


def _stamp(face: int) -> Kind:
    return Kind(str(face), f"stamp-{face}", Piece.STAMPS, admits=lambda top, way: top == face, refusal="stamp")


KINDS = {
    kind.mark: kind
    for kind in [
        Kind(".", "floor"),
        Kind("S", "start"),
        Kind("F", "flag"),
        Kind("#", "rock", Piece.ROCKS, admits=lambda top, way: False, refusal="rock"),
        Kind("*", "gem", Piece.GEMS, is_picked_up=True, becomes="floor"),
        *map(_stamp, FACES),
        Kind("/", "ice", Piece.ICE, slides=True),
        Kind(")", "turntable-clockwise", Piece.TURNTABLES, spin=1, mirrored="("),
        Kind("(", "turntable-anticlockwise", Piece.TURNTABLES, spin=-1, mirrored=")"),
        Kind("%", "cracked", Piece.CRACKS, crumbles=True, refusal="hole", becomes="hole"),
        Kind("[", "shut-gate", Piece.GATES, starts_open=False, refusal="gate", becomes="open-gate"),
        Kind("]", "open-gate", Piece.GATES, starts_open=True, refusal="gate", becomes="shut-gate"),
        Kind("!", "switch", Piece.GATES, swaps_gates=True, becomes="switch-thrown"),
    ]
}


def marks_where(is_wanted: Callable[[Kind], object]) -> str:
    return "".join(mark for mark, kind in KINDS.items() if is_wanted(kind))


def marks_of(piece: Piece) -> str:
    """Empty for a condition."""
    return marks_where(lambda kind: kind.piece == piece)


MARKS = "".join(KINDS)
FLOOR, START, FLAG, ROCK, GEM = ".SF#*"
STAMPS = marks_of(Piece.STAMPS)
REMEMBERED = marks_where(lambda kind: kind.is_remembered)
SWITCHES = marks_where(lambda kind: kind.swaps_gates)
# The twelve have only these. With any other piece, a roll cannot always be rolled back.
BASIC_PIECES = (Piece.ROCKS, Piece.FACE, Piece.STAMPS, Piece.GEMS, Piece.TOTAL)
SHIFTING_PIECES = tuple(piece for piece in Piece if piece not in BASIC_PIECES)

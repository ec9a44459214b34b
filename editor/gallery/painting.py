"""Paints a board with Pillow, from the geometry that pages use. The colours and pieces follow the site's SVG."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL.ImageDraw import ImageDraw

from games.dice_path.presenters import drawing, ground
from games.dice_path.presenters.drawing import UNIT
from games.engines.dice_path import Board, Die

# The light theme's, by their names in tokens.css.
COLOURS = {
    "felt": "#14523a",
    "tile": "#328a61",
    "tile-other": "#2c815a",
    "bed": "#0f402d",
    "wood": "#c79a5e",
    "wood-deep": "#6f4b26",
    "ivory": "#fffaec",
    "ivory-shade": "#c9bb98",
    "pip": "#26211b",
    "gold": "#f4c04e",
}
GEM, STAMP = "#8c45da", "#b5352d"
_SIDES = {"top": COLOURS["ivory"], "south": "#e9e1ca", "east": "#d4c8a9"}
# Pips as cells of a three by three grid.
_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}
_CORNER_STEPS = 8

Point = tuple[float, float]


class Shape(NamedTuple):
    """A polygon, as x and y in turn, and how far a round stroke grows it."""

    colour: str
    corners: Sequence[float]
    grown: float = 0


def _line(colour: str, points: Sequence[Point], grown: float) -> Shape:
    """There and back, so that it encloses nothing."""
    return Shape(colour, [number for point in [*points, *reversed(points)] for number in point], grown)


def _turntable(rim: str, disc: str, arrow: str, sense: int) -> list[Shape]:
    arc = [(50 + sense * 25 * math.cos(angle / 5), 50 + 25 * math.sin(angle / 5)) for angle in range(4, 25)]
    head = (50 + sense, 11, 50 + 24 * sense, 29, 50 - 3 * sense, 41)
    return [_line(rim, [(50, 52)], 44), _line(disc, [(50, 49)], 43), _line(arrow, arc, 4.5), Shape(arrow, head, 1.5)]


_TILE, _ORANGE = (10, 10, 90, 10, 90, 90, 10, 90), "#ff9447"
_POSTS = [_line(_ORANGE, [(x, 12), (x, 88)], 5.5) for x in (12, 88)]
_SHAPES = {
    "ice": [
        Shape("#5aa9d6", _TILE, 8),
        *(Shape("#f2fbff", glint, 2) for glint in [(16, 40, 40, 16), (20, 54, 54, 20), (58, 84, 84, 58)]),
    ],
    "turntable-clockwise": _turntable("#573a1d", "#c79a5e", "#33210e", 1),
    "turntable-anticlockwise": _turntable("#1c130a", "#5f401f", "#f3dcb4", -1),
    "cracked": [
        Shape("#a3a07c", _TILE, 8),
        _line(COLOURS["pip"], [(38, 3), (46, 24), (36, 42), (52, 55), (47, 76), (58, 97)], 1.75),
        _line(COLOURS["pip"], [(3, 58), (20, 50), (36, 42), (52, 55), (72, 46), (80, 30), (97, 24)], 1.75),
    ],
    "open-gate": [*_POSTS, *(_line(_ORANGE, [(x, 86)], 4.5) for x in (30, 50, 70))],
    "shut-gate": [
        Shape("#0b3022", _TILE),
        *(_line(_ORANGE, [(x, 14), (x, 86)], 4) for x in (31, 50, 69)),
        *(_line(_ORANGE, [(12, y), (88, y)], 4) for y in (32, 66)),
        *_POSTS,
    ],
    "switch": [
        _line(COLOURS["ivory"], [(50, 72), (30, 30)], 4),
        _line(_ORANGE, [(29, 27)], 13),
        Shape(_ORANGE, (23, 82, 28, 70, 40, 63, 60, 63, 72, 70, 77, 82), 2),
    ],
    "rock": [
        Shape("#34493f", (22, 48, 38, 32, 64, 30, 79, 46, 78, 65, 60, 74, 32, 72, 21, 62), 6),
        Shape("#5a7166", (22, 44, 38, 28, 63, 26, 77, 42, 73, 55, 57, 62, 33, 61), 6),
        Shape("#7a9085", (27, 43, 40, 31, 59, 29, 40, 31), 2),
    ],
    "gem": [
        Shape("#f0defe", (32, 22, 68, 22, 84, 43, 50, 84, 16, 43), 1.5),
        Shape(GEM, (16, 43, 50, 43, 50, 84)),
        Shape("#6a2bb3", (50, 43, 84, 43, 50, 84)),
        Shape("#a965f2", (37, 43, 63, 43, 50, 84)),
        Shape("#b67ff2", (32, 22, 68, 22, 84, 43, 16, 43)),
        Shape("#e4cbff", (32, 22, 50, 22, 37, 43)),
        Shape("#d6b2fc", (50, 22, 68, 22, 63, 43)),
    ],
    "flag": [
        Shape(COLOURS["gold"], (37, 19, 47, 17, 68, 24, 79, 23, 70, 37, 79, 51, 68, 52, 47, 45, 37, 47)),
        Shape(COLOURS["ivory"], (36, 17, 36, 80), 2.5),
    ],
    "small-flag": [
        Shape(COLOURS["gold"], (20, 14, 28, 12, 47, 18, 56, 17, 49, 27, 56, 37, 47, 38, 28, 32, 20, 34)),
        Shape(COLOURS["ivory"], (19, 13, 19, 83), 2.25),
    ],
}


class Pen(NamedTuple):
    """Draws through a matrix, whose six numbers are those of SVG."""

    draw: ImageDraw
    matrix: Sequence[float] = (1, 0, 0, 1, 0, 0)

    def at(self, x: float, y: float) -> Point:
        a, b, c, d, e, f = self.matrix
        return a * x + c * y + e, b * x + d * y + f

    def through(self, matrix: Sequence[float]) -> "Pen":
        a, b, c, d, e, f = matrix
        (left, top), across, down = self.at(0, 0), self.at(a, b), self.at(c, d)
        return Pen(self.draw, (across[0] - left, across[1] - top, down[0] - left, down[1] - top, *self.at(e, f)))

    def moved(self, x: float, y: float, scale: float = 1) -> "Pen":
        return self.through((scale, 0, 0, scale, x, y))

    def shape(self, colour: str, corners: Sequence[float], grown: float = 0) -> None:
        points = list(zip(corners[::2], corners[1::2], strict=True))
        self.draw.polygon([self.at(*point) for point in points], colour)
        if grown:
            for start, end in pairwise([*points, points[0]]):
                self.draw.line([self.at(*start), self.at(*end)], colour, round(2 * grown * self.matrix[0]))
                self.box(colour, (*start, 0, 0), grown)

    def box(self, colour: str, box: Sequence[float], grown: float) -> None:
        """A box, grown on every side and rounded by as much. One of no size makes a disc."""
        x, y, width, height = box
        points = []
        for quarter, (across, down) in enumerate([(x + width, y + height), (x, y + height), (x, y), (x + width, y)]):
            for step in range(_CORNER_STEPS + 1):
                angle = (quarter + step / _CORNER_STEPS) * math.pi / 2
                points.append(self.at(across + grown * math.cos(angle), down + grown * math.sin(angle)))
        self.draw.polygon(points, colour)


def paint(pen: Pen, board: Board, room: float) -> None:
    """In the middle of a square whose side is `room`."""
    x, y, width, height = ground.bounds(board)
    scale = room / max(width, height)
    pen = pen.moved((room - width * scale) / 2, (room - height * scale) / 2, scale).moved(-x, -y)
    _ground(pen, board)
    for symbol, (row, column) in drawing.sprites(board):
        _piece(pen.moved(column * UNIT, row * UNIT), symbol, board.die)


def _ground(pen: Pen, board: Board) -> None:
    outline = ground.frame(board)
    for colour, boxes, grown, lowered in [
        ("wood-deep", outline, 23, ground.THICKNESS),
        ("wood", outline, 23, 0),
        ("bed", outline, 13.5, 0),
        ("tile", ground.tiles(board, 0), 8, 0),
        ("tile-other", ground.tiles(board, 1), 8, 0),
    ]:
        for box in boxes:
            pen.moved(0, lowered).box(COLOURS[colour], box, grown)


def _piece(pen: Pen, symbol: str, die: Die) -> None:
    kind, _, face = symbol.partition("-")
    if kind == "start":
        _die(pen.moved(49, 48, 1.1), die)
    elif kind == "stamp":
        _stamp(pen, int(face))
    elif kind == "flag":
        _flag(pen, int(face or 0))
    else:
        _shapes(pen, symbol)


def _shapes(pen: Pen, name: str) -> None:
    for shape in _SHAPES[name]:
        pen.shape(*shape)


def _die(pen: Pen, die: Die) -> None:
    body = (-37.7, -37.7, 13.9, -37.7, 37.7, -13.9, 37.7, 37.7, -13.9, 37.7, -37.7, 13.9)
    pen.moved(3, 4).shape(COLOURS["felt"], body, 6)
    pen.shape(COLOURS["ivory-shade"], body, 6)
    for face in drawing.faces(die):
        on_face = pen.through([float(number) for number in face.matrix.split()])
        on_face.box(_SIDES[face.side], (20, 20, 60, 60), 18)
        _pips(on_face, face.number, COLOURS["pip"])


def _stamp(pen: Pen, face: int) -> None:
    pen.box(STAMP, (18, 18, 64, 64), 0)
    for tooth in range(7):
        along = 18 + 64 * tooth / 6
        for point in [(along, 18), (along, 82), (18, along), (82, along)]:
            pen.box(STAMP, (*point, 0, 0), 3.5)
    pen.box("#dda28f", (25, 25, 50, 50), 3.75)
    pen.box(STAMP, (25, 25, 50, 50), 2.25)
    _pips(pen.moved(18, 18, 0.64), face, COLOURS["ivory"])


def _flag(pen: Pen, face: int) -> None:
    pen.box(COLOURS["gold"], (16, 16, 68, 68), 12.5)
    pen.box("#56915a", (16, 16, 68, 68), 9.5)
    _shapes(pen, "small-flag" if face else "flag")
    if face:
        pen.box(COLOURS["ivory"], (51, 52, 26, 26), 10)
        _pips(pen.moved(41, 42, 0.46), face, COLOURS["pip"])


def _pips(pen: Pen, face: int, colour: str) -> None:
    for cell in _PIPS[face]:
        y, x = (27 + 23 * step for step in divmod(int(cell), 3))
        pen.box(colour, (x, y, 0, 0), 13 if face == 1 else 9.5)

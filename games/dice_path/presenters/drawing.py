"""The geometry of a board's picture, at 100 units a square. static/dice_path/cube.js animates the same die."""

from typing import NamedTuple

from games.engines.dice_path import Board, Die, Square
from games.engines.dice_path.squares import FLAG, FLOOR, GEM, KINDS, ROCK, STAMPS, START, Piece, marks_of

UNIT = 100
# The die's side, and how far its top leans to the north-west for each unit of height.
SIDE, LEAN = 60, 0.46
# These stand on their square. Any other kind lies flat, under the trail.
STANDING = ROCK + GEM + START + FLAG + STAMPS
# Each face's pips are printed pointing at this neighbour, so that they turn with the die.
POINTS_AT = {1: 2, 6: 2, 2: 3, 5: 3, 3: 1, 4: 1}

Vector = tuple[int, int, int]


class Sprite(NamedTuple):
    symbol: str
    square: Square


class Face(NamedTuple):
    number: int
    side: str
    matrix: str


def sprites(board: Board) -> list[Sprite]:
    """As the board is at the start."""
    shown = [square for square, mark in board.squares() if mark != FLOOR and square not in board.cut_away]
    flag = f"flag-{board.flag_face}" if board.flag_face else "flag"
    return [Sprite(flag if board.mark(square) == FLAG else board.kind(square).name, square) for square in shown]


def symbol_of(piece: Piece) -> str:
    """The picture that stands for a piece. A total has none among the sprites."""
    chosen = {Piece.FACE: "flag-6", Piece.STAMPS: "stamp-4", Piece.TOTAL: ""}
    return chosen[piece] if piece in chosen else KINDS[marks_of(piece)[0]].name


def faces(die: Die) -> list[Face]:
    """The three faces in view, each with the matrix that lays a 100-unit square on it."""
    normals: dict[int, Vector] = {die.east: (1, 0, 0), die.south: (0, 1, 0), die.top: (0, 0, 1)}
    normals |= {7 - face: (-x, -y, -z) for face, (x, y, z) in normals.items()}
    return [Face(face, side, _matrix(normals[face], normals[POINTS_AT[face]])) for side, face in die._asdict().items()]


def _matrix(normal: Vector, across: Vector) -> str:
    (a, b, c), (x, y, z) = normal, across
    down = (b * z - c * y, c * x - a * z, a * y - b * x)
    corner = [(n - u - v) / 2 * UNIT for n, u, v in zip(normal, across, down, strict=True)]
    flat = [(point[axis] - LEAN * point[2]) * SIDE / UNIT for point in (across, down, corner) for axis in (0, 1)]
    return " ".join(f"{value:.4g}" for value in flat)

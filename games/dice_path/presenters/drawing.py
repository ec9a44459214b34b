"""The geometry of a board's picture, at 100 units a square. static/dice_path/cube.js animates the same die."""

from collections import Counter
from typing import NamedTuple

from games.engines.dice_path import Attempt, Board, Die, Square
from games.engines.dice_path.board import FLAG, GEM, ROCK, STAMPS, START

UNIT = 100
# The die's side, and how far its top leans to the north-west for each unit of height.
SIDE, LEAN = 60, 0.46
SYMBOLS = {ROCK: "rock", GEM: "gem", START: "start", FLAG: "flag"} | {face: f"stamp-{face}" for face in STAMPS}
# Each face's pips are printed pointing at this neighbour, so that they turn with the die.
POINTS_AT = {1: 2, 6: 2, 2: 3, 5: 3, 3: 1, 4: 1}
# Where a trail crosses a square on its first, second, third and fourth visit, as in static/dice_path/trail.js.
LANES = (43, 57, 29, 71)

Vector = tuple[int, int, int]


class Sprite(NamedTuple):
    symbol: str
    square: Square


class Face(NamedTuple):
    number: int
    side: str
    matrix: str


def tiles(board: Board) -> str:
    """One path, whose round stroke makes a rounded tile of every square but the rocks."""
    open_squares = (square for square, mark in board.squares() if mark != ROCK)
    return "".join(f"M{column * UNIT + 13} {row * UNIT + 13}h74v74h-74z" for row, column in open_squares)


def sprites(board: Board) -> list[Sprite]:
    symbols = SYMBOLS | ({FLAG: f"flag-{board.flag_face}"} if board.flag_face else {})
    return [Sprite(symbols[mark], square) for square, mark in board.squares() if mark in symbols]


def trail(attempt: Attempt) -> str:
    start = attempt.board.start
    path, visits = f"M{start.column * UNIT + LANES[0]} {start.row * UNIT + LANES[0]}", Counter([start])
    for roll, (square, *_) in zip(attempt.route, attempt.positions[1:], strict=True):
        lane = LANES[visits[square] % len(LANES)]
        visits[square] += 1
        path += f"V{square.row * UNIT + lane}" if roll in "NS" else f"H{square.column * UNIT + lane}"
    return path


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

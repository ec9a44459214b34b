"""The outlines that generated boards are cut from. Each is its own mirror image, or its own half turn."""

from typing import NamedTuple

from .board import Board, Square
from .die import ROLLS
from .squares import FLOOR, ROCK

# A name, then its rows. A shape is stretched to fit any size that has none of its own.
_DRAWN = """
    pebble     #.# ... #.#
    corner     ..# ... #..
    arch       ... ... .#.
    token      #..# .... .... #..#
    slipper    ..## ...# #... ##..
    bench      .... .... .##. .##.
    cup        .##. .... .... #..#
    link       ...# .#.. ..#. #...
    diamond    ##.## #...# ..... #...# ##.##
    goblet     ..... ..... #...# ##.## #...#
    bow        ..### ..### ..... ###.. ###..
    staircase  ..### ...## #...# ##... ###..
    horseshoe  ..#.. ..#.. .###. ..... #...#
    lantern    #...# ..... .#.#. ..... ##.##
    ring       #...# ..#.. .###. ..#.. #...#
    heart      ..#.. ..... ..... #...# ##.##
    arrow      ##.## #...# ..... ##.## #...#
    anvil      ..... ..... ##.## ##.## #...#
    bridge     .###. ..... .###. ..#.. ..#..
    crown      .#.#. .#.#. ..... #...# #...#
    zigzag     ....# ..### #...# ###.. #....
    keyhole    #...# #.#.# #...# ##.## #...#
    lozenge    ##..## #....# ..##.. ..##.. #....# ##..##
    hourglass  ...... #....# ##..## ##..## #....# ......
    ribbon     ...### ...### ....## ##.... ###... ###...
    mushroom   #....# ...... .#..#. ##..## ##..## #....#
    crab       .####. .####. ...... #....# #.##.# ..##..
    gate       #....# ...... ..##.. .####. .####. ..##..
    river      ..#### ...### #...## ##...# ###... ####..
    heart      #.##.# ...... ..##.. #....# ##..## ##..##
    spindle    ##..## ##..## ...... ...... ##..## ##..##
    owl        .####. ...... .#..#. #....# ##..## #....#
    swan       #....# ..##.# #...## ##...# #.##.. #....#
    bell       ##..## #....# #.##.# #....# ...... ##..##
    ladder     ..##.. #....# #.##.# #.##.# #....# ..##..
    chain      ...### .#.### ....## ##.... ###.#. ###...
    tulip      ..##.. ..##.. #....# ##..## ##..## #....#
    diamond    ###.### ##...## #.....# ...#... #.....# ##...## ###.###
    cross      ##...## ##...## ..#.#.. ....... ..#.#.. ##...## ##...##
    tree       ###.### ##...## #.....# ....... ###.### ###.### ##...##
    butterfly  ..###.. ...#... #.....# ###.### #.....# ...#... ..###..
    anchor     ##...## ##.#.## ##...## .##.##. .##.##. ....... ##...##
    heart      #..#..# ....... ..###.. ...#... #.....# ##...## ###.###
    temple     ###.### #.....# ....... #.#.#.# #.#.#.# #.#.#.# .......
    trident    .##.##. .##.##. ....... #.....# ###.### ##...## ##...##
    serpent    #.....# ...##.. ..##### #.....# #####.. ..##... #.....#
    hourglass  ....... #..#..# ##...## ###.### ##...## #..#..# .......
    wheel      ##...## #..#..# ..###.. ....... ..###.. #..#..# ##...##
    rocket     ###.### ##...## ##.#.## ##...## #.....# ..#.#.. .##.##.
    mask       ...#... .#...#. ....... ###.### #.....# #.###.# #.....#
    staircase  ..##### ...#### #...### ##...## ###...# ####... #####..
    lyre       ..###.. #.#.#.# #.#.#.# #.....# ##...## ###.### ##...##
    crab       ..###.. .#####. ....... ##...## #.....# ..###.. #.###.#
    lantern    ###.### #.....# #.#.#.# #.....# #.#.#.# #.....# ##...##
"""


class Shape(NamedTuple):
    """`twins` pairs each floor square with its image under the shape's symmetry, which may be itself."""

    name: str
    rows: tuple[str, ...]
    twins: dict[Square, Square]

    @classmethod
    def of(cls, name: str, rows: tuple[str, ...]) -> "Shape":
        board = Board(rows)
        floor, bottom, right = board.find(FLOOR), board.height - 1, board.width - 1
        symmetries = [
            {square: Square(square.row, right - square.column) for square in floor},
            {square: Square(bottom - square.row, square.column) for square in floor},
            {square: Square(bottom - square.row, right - square.column) for square in floor},
        ]
        alone = {square: square for square in floor}
        return cls(name, rows, next((twins for twins in symmetries if set(twins.values()) == set(floor)), alone))

    def turned(self) -> "Shape":
        return Shape.of(self.name, tuple("".join(column) for column in zip(*reversed(self.rows), strict=True)))


def names() -> list[str]:
    return sorted({open_floor(1, 1).name, *(line.split()[0] for line in _DRAWN.strip().splitlines())})


def shapes_for(width: int, height: int) -> list[Shape]:
    """Those drawn at the nearest size, that are still in one piece at this one."""
    side = max(3, min(7, width, height))
    drawn = [line.split() for line in _DRAWN.strip().splitlines()]
    fitted = [Shape.of(name, _stretched(rows, width, height)) for name, *rows in drawn if len(rows) == side]
    return [shape for shape in fitted if len(shape.twins) > 3 and in_one_piece(Board(shape.rows))]


def open_floor(width: int, height: int) -> Shape:
    return Shape.of("meadow", (FLOOR * width,) * height)


def in_one_piece(board: Board) -> bool:
    """Whether the rocks wall nothing off."""
    unreached = {square for square, mark in board.squares() if mark != ROCK}
    reached = [unreached.pop()]
    for square in reached:
        beside = {square.beside(roll) for roll in ROLLS} & unreached
        reached += beside
        unreached -= beside
    return not unreached


def _stretched(rows: list[str], width: int, height: int) -> tuple[str, ...]:
    down, across = _sources(len(rows), height), _sources(len(rows), width)
    return tuple("".join(rows[row][column] for column in across) for row in down)


def _sources(drawn: int, wanted: int) -> list[int]:
    """Which drawn line each wanted one repeats. The second half mirrors the first, so the symmetry holds."""
    half = [int((line + 0.5) * drawn / wanted) for line in range((wanted + 1) // 2)]
    return half + [drawn - 1 - line for line in reversed(half[: wanted // 2])]

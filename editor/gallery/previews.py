"""Draws the image that a shared link shows. Names travel beside it as text, so any script displays."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from games.engines import dice_path
from games.engines.dice_path.board import FLAG, GEM, ROCK, STAMPS, START
from games.web.typefaces import SANS, SERIF, Typeface

WIDTH, HEIGHT, MARGIN = 1200, 630, 45
# Pillow draws without smoothing, so the picture is drawn larger and then reduced.
SMOOTHING = 2
FELT, TILE, IVORY, PIP, GOLD, RED = "#14523a", "#23704f", "#fffaec", "#26211b", "#f4c04e", "#c0302a"
# Pips as cells of a three by three grid.
_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}
_SHAPES = {
    ROCK: [
        ("#6b7173", (8, 66, 15, 31, 39, 11, 71, 14, 91, 41, 93, 71, 73, 89, 25, 88)),
        ("#b4b9b7", (15, 31, 39, 11, 71, 14, 74, 38, 55, 55, 28, 50)),
    ],
    GEM: [("#8c45da", (32, 22, 68, 22, 84, 43, 50, 84, 16, 43)), ("#d6b2fc", (32, 22, 68, 22, 84, 43, 16, 43))],
    FLAG: [(GOLD, (26, 16, 76, 16, 66, 30, 76, 44, 26, 44)), (IVORY, (22, 14, 28, 14, 28, 84, 22, 84))],
}


class _Pen:
    """Draws on one square, in units of a hundredth of it."""

    def __init__(self, draw: ImageDraw.ImageDraw, left: float, top: float, side: float) -> None:
        self.draw, self.origin, self.unit = draw, (left, top), side / 100

    def at(self, *points: float) -> list[float]:
        return [self.origin[index % 2] + value * self.unit for index, value in enumerate(points)]

    def tile(self, colour: str, corner: float, side: float) -> None:
        box = self.at(corner, corner, corner + side, corner + side)
        self.draw.rounded_rectangle(box, side * self.unit / 7, colour)

    def face(self, number: int, pips: str, corner: float, side: float) -> None:
        self.tile(IVORY, corner, side)
        for cell in _PIPS[number]:
            y, x = (corner + side * (0.26 + 0.24 * step) for step in divmod(int(cell), 3))
            self.draw.circle(self.at(x, y), side * self.unit / 11, pips)

    def square(self, board: dice_path.Board, mark: str) -> None:
        if mark != ROCK:
            self.tile(TILE, 3, 94)
        for colour, points in _SHAPES.get(mark, []):
            self.draw.polygon(self.at(*points), colour)
        if mark in STAMPS:
            self.tile(RED, 10, 80)
            self.face(int(mark), RED, 15, 70)
        elif mark == START:
            self.face(board.die.top, PIP, 10, 80)
        elif mark == FLAG and board.flag_face:
            self.face(board.flag_face, PIP, 42, 48)


def preview(board: dice_path.Board, caption: str) -> bytes:
    return set_preview((board,), caption)


@lru_cache(maxsize=32)
def set_preview(boards: tuple[dice_path.Board, ...], caption: str) -> bytes:
    """One board large, or up to four in a square."""
    image = Image.new("RGB", (WIDTH * SMOOTHING, HEIGHT * SMOOTHING), FELT)
    draw, margin = ImageDraw.Draw(image), MARGIN * SMOOTHING
    step = (HEIGHT * SMOOTHING - margin) / (1 if len(boards) == 1 else 2)
    for index, board in enumerate(boards):
        row, column = divmod(index, 2)
        lowered = step / 2 if len(boards) == 2 else 0
        _draw_board(draw, board, margin + column * step, margin + row * step + lowered, step - margin)
    middle = (WIDTH + HEIGHT - MARGIN) / 2 * SMOOTHING
    for text, down, typeface, size, colour in [("Dice Path", 200, SERIF, 96, IVORY), (caption, 340, SANS, 46, GOLD)]:
        font = _font(typeface, size * SMOOTHING)
        draw.text((middle, down * SMOOTHING), text, colour, font, anchor="ma", align="center", spacing=size // 2)
    file = BytesIO()
    image.reduce(SMOOTHING).save(file, "PNG")
    return file.getvalue()


def _font(typeface: Typeface, size: int) -> ImageFont.FreeTypeFont:
    """An axis that has a range, which is the weight, is set at its middle."""
    font = ImageFont.truetype(typeface.source, size)
    font.set_variation_by_axes([sum(at) / 2 if isinstance(at, tuple) else at for at in typeface.axes.values()])
    return font


def _draw_board(draw: ImageDraw.ImageDraw, board: dice_path.Board, left: float, top: float, room: float) -> None:
    side = room / max(board.width, board.height)
    left, top = left + (room - side * board.width) / 2, top + (room - side * board.height) / 2
    for (row, column), mark in board.squares():
        _Pen(draw, left + column * side, top + row * side, side).square(board, mark)

"""Draws the image that a shared link shows. Names travel beside it as text, so any script displays."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from games.engines import dice_path
from games.web.typefaces import SANS, SERIF, Typeface

from .painting import COLOURS, Pen, paint

WIDTH, HEIGHT, MARGIN = 1200, 630, 45
# Pillow draws without smoothing, so the picture is drawn larger and then reduced.
SMOOTHING = 2
FELT, IVORY, GOLD = COLOURS["felt"], COLOURS["ivory"], COLOURS["gold"]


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
        paint(Pen(draw).moved(margin + column * step, margin + row * step + lowered), board, step - margin)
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

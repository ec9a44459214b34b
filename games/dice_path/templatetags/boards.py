"""Draws boards and dice."""

from collections.abc import Iterator
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.dice_path import models
from games.dice_path.presenters import drawing, ground
from games.dice_path.presenters.drawing import UNIT
from games.dice_path.presenters.miniature import Badges
from games.dice_path.presenters.trail import stretches
from games.dice_path.words import names
from games.engines.dice_path import Attempt, Board, Die, Position, Square
from games.engines.dice_path.play import now_at
from games.engines.dice_path.squares import START, Piece
from games.web.templatetags.icons import sprites

register = template.Library()


@register.filter
def difficulty_name(board: models.Board) -> str:
    return str(names.DIFFICULTIES[board.difficulty])


@register.filter
def difficulty_and_par(board: models.Board) -> str:
    return names.difficulty_and_par(board.difficulty, board.par)


@register.filter
def piece_symbol(name: str) -> str:
    return drawing.symbol_of(Piece(name)) if name else ""


@register.filter
def view_box(board: Board) -> str:
    return " ".join(map(str, ground.bounds(board)))


@register.filter
def moved_to(square: Square) -> str:
    return f"translate({square.column * UNIT} {square.row * UNIT})"


@register.simple_tag
def trail(attempt: Attempt, at: int) -> SafeString:
    ahead = '<path class="ahead" d="{0}{1}"/>'
    behind = '<path class="groove" d="{0}"/><path stroke-opacity="{2}%" d="{0}{1}"/>'
    drawn = ([format_html(behind if each.brightness else ahead, *each)] for each in stretches(attempt, at))
    return format_html('<g class="trail" data-part="trail">{}</g>', format_html_join("", "{}", drawn))


@register.simple_tag
def squares(board: Board, position: Position | None = None, trail: str = "") -> SafeString:
    """The ground and what lies flat on it, then any trail, then the pieces that a trail must not hide."""
    flat: list[SafeString] = []
    standing: list[SafeString] = []
    for sprite in drawing.sprites(board):
        layer = standing if board.kind(sprite.square).mark in drawing.STANDING else flat
        layer += _pictures(board, position, sprite)
    return format_html_join("", "{}", ([part] for part in (_ground(board), *flat, trail, *standing)))


def _pictures(board: Board, position: Position | None, sprite: drawing.Sprite) -> Iterator[SafeString]:
    """In play, a square that can change has both its looks, so that a script can go from one to the other."""
    markup = '<use href="{}#{}" class="{}" x="{}" y="{}" width="100" height="100"{}/>'
    (row, column), becomes = sprite.square, board.kind(sprite.square).becomes
    if not position or not becomes:
        yield format_html(markup, sprites(), sprite.symbol, sprite.symbol, column * UNIT, row * UNIT, "")
        return
    for look in (each for each in (becomes, sprite.symbol) if each != "floor"):
        classes = look if look == now_at(board, position, sprite.square) else f"{look} taken"
        which = format_html(' data-look="{}"', look)
        yield format_html(markup, sprites(), look, classes, column * UNIT, row * UNIT, which)


@lru_cache(maxsize=256)
def _ground(board: Board) -> SafeString:
    return format_html_join("", '<path class="{}" d="{}"/>', ground.layers(board))


@register.simple_tag
@lru_cache(maxsize=24)
def cube(die: Die) -> SafeString:
    return render_to_string("dice_path/cube.html", {"faces": drawing.faces(die)})


@register.simple_tag
def miniature(board: Board) -> SafeString:
    return _miniature(board, get_language())


@lru_cache(maxsize=256)
def _miniature(board: Board, language: str) -> SafeString:
    """The language keeps the cache's entries apart."""
    badges = Badges(board) if board.flag_face or board.total else None
    context = {"board": board, "starts": board.find(START)[:1], "badges": badges}
    return render_to_string("dice_path/miniature.html", context)

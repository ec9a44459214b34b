"""Draws the dice and the boxes. Every move redraws them all, and each has few states, so each is drawn only once."""

from functools import cache, lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engines.five_dice import Box
from games.five_dice.presenters.card import BoxRow, Cell
from games.five_dice.presenters.position import DieButton
from games.web.templatetags.icons import face

register = template.Library()


@register.simple_tag
def holds(dice: list[DieButton]) -> SafeString:
    return SafeString("".join(map(_die, dice)))


@register.simple_tag
def box_rows(rows: list[BoxRow]) -> SafeString:
    drawn = (f"{_opening(box)}{''.join(_cell(box, *each) for each in enumerate(cells))}</tr>" for box, cells in rows)
    return SafeString("".join(drawn))


@cache
def _die(die: DieButton) -> SafeString:
    return render_to_string("five_dice/die.html", {"die": die, "number": die.place + 1})


@cache
def _opening(box: Box) -> SafeString:
    return format_html(
        '<tr data-box="{}"><th scope="row">{} {}</th>', box.key, face(box.face) if box.face else "", box.label
    )


@lru_cache(maxsize=4096)
def _cell(box: Box, seat: int, cell: Cell) -> SafeString:
    return render_to_string("five_dice/cell.html", {"box": box, "seat": seat, "cell": cell})

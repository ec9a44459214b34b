"""Draws the dice and the boxes. Every move redraws them all, and each has few states, so each is drawn only once.

The language is passed in only to keep the caches apart.
"""

from functools import cache, lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.engines.five_dice import Box, Rules
from games.five_dice.presenters.card import BoxRow, Cell, example_of
from games.five_dice.presenters.position import DieButton
from games.five_dice.words import box_name
from games.web.templatetags.icons import face

register = template.Library()


@register.simple_tag
def holds(dice: list[DieButton]) -> SafeString:
    language = get_language()
    return SafeString("".join(_die(die, language) for die in dice))


@register.simple_tag
def box_rows(rows: list[BoxRow], rules: Rules) -> SafeString:
    language, drawn = get_language(), []
    for box, cells in rows:
        drawn += [_opening(box, rules, language), *(_cell(box, *each, language) for each in enumerate(cells)), "</tr>"]
    return SafeString("".join(drawn))


@cache
def _die(die: DieButton, language: str) -> SafeString:
    return render_to_string("five_dice/die.html", {"die": die, "number": die.place + 1})


@cache
def _opening(box: Box, rules: Rules, language: str) -> SafeString:
    opening = format_html('<tr data-box="{}"><th scope="row">', box.key)
    if box.face:
        return format_html("{}{} {}</th>", opening, face(box.face), box_name(box))
    example = format_html('<svg class="example" aria-hidden="true"><use href="{}"/></svg>', example_of(box, rules))
    return format_html("{}{}{}</th>", opening, box_name(box), example)


@lru_cache(maxsize=4096)
def _cell(box: Box, seat: int, cell: Cell, language: str) -> SafeString:
    return render_to_string("five_dice/cell.html", {"box": box, "box_name": box_name(box), "seat": seat, "cell": cell})

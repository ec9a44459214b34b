"""Draws boards for paper."""

from django import template

from games.dice_path.presenters import sheet

register = template.Library()
register.filter("on_paper", sheet.drawing_of)
register.filter("rules_on_paper", sheet.rules_of)
register.filter("lines_for", sheet.lines_for)
register.filter("in_arrows", sheet.in_arrows)


@register.filter
def opposite(face: int) -> int:
    return 7 - face

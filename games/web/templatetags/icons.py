"""The small drawings that every page uses, all from one sprite sheet."""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
@cache
def sprites() -> str:
    return static("dicesite/sprites.svg")


@register.simple_tag
@cache
def icon(name: str, classes: str = "") -> SafeString:
    markup = '<svg class="icon {}" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(markup, classes, sprites(), name)


@register.simple_tag
def face(number: int) -> SafeString:
    return icon(f"face-{number}", "face")


@register.simple_tag
@cache
def stars(count: int | None) -> SafeString:
    count = count or 0
    each = format_html_join("", "{}", ([icon("star", "won" if star < count else "")] for star in range(3)))
    return format_html('<span class="stars" role="img" aria-label="{} of 3 stars">{}</span>', count, each)

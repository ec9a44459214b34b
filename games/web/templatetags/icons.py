"""The small drawings that pages use, from two sprite sheets."""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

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
def stars(count: int | None) -> SafeString:
    return _stars(count or 0, get_language())


@cache
def _stars(count: int, language: str) -> SafeString:
    """The language keeps the cache's entries apart."""
    each = format_html_join("", "{}", ([icon("star", "won" if star < count else "")] for star in range(3)))
    label = _("%(stars)s of 3 stars") % {"stars": count}
    return format_html('<span class="stars" role="img" aria-label="{}">{}</span>', label, each)


@register.simple_tag
@cache
def picture(name: str) -> SafeString:
    """Pictures have a sheet of their own, which a board's page does without."""
    markup = '<svg class="picture" viewBox="0 0 100 100" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(markup, static("dicesite/pictures.svg"), name)

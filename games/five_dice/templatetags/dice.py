"""Shows dice, choices and scores in running text."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engines.five_dice import Box, Choice, Dice, Rules
from games.five_dice import names, words
from games.five_dice.models import Game
from games.web.templatetags.icons import face
from games.web.words import percentage

_CERTAIN = 1e-6
register = template.Library()


@register.simple_tag
def hand(dice: Dice) -> SafeString:
    faces = format_html_join("", "{}", ([face(number)] for number in dice))
    return format_html('<span class="hand" role="img" aria-label="{}">{}</span>', " ".join(map(str, dice)), faces)


@register.simple_tag
def choice(chosen: Choice, offers: dict[Box, int]) -> str:
    if isinstance(chosen, Box):
        return _("Fill %(box)s for %(points)d") % {"box": words.box_name(chosen), "points": offers[chosen]}
    return format_html(_("Hold {dice}"), dice=hand(chosen)) if chosen else _("Roll all five")


@register.simple_tag
def scores(game: Game) -> SafeString:
    return format_html_join(", ", "<bdi>{}</bdi>&nbsp;{}", names.scores(game))


@register.simple_tag
def fixed_points(rules: Rules) -> dict[str, int]:
    return {box.key: points for box, points in rules.fixed_points.items()}


@register.filter
def box_name(box: Box) -> str:
    return words.box_name(box)


@register.filter
def card_name(rules: Rules) -> str:
    return words.card_name(rules)


@register.filter
def game_title(game: Game) -> str:
    """For its own player."""
    return names.title(game, names.at_the_table(game))


@register.filter
def signed(points: float, sign: int = 1) -> str:
    """Whole points, such as +12 or −7."""
    return f"{round(points * sign):+}".replace("-", "−") if round(points) else "0"


@register.filter
def whole(points: float) -> int:
    return round(points)


@register.filter
def whole_percent(share: float) -> str:
    return percentage(share)


@register.filter
def chance(share: float) -> str:
    """To a tenth of a percent, since the choices in an endgame often differ by less than one."""
    if share <= _CERTAIN:
        return percentage(0)
    if share >= 1 - _CERTAIN:
        return percentage(1)
    if share < 0.0005:
        return _("under 0.1%")
    if share >= 0.9995:
        return _("over 99.9%")
    return percentage(share, 1)

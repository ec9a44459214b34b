"""What either game says at an ending worth marking, for dicesite/celebration.html."""

from typing import NamedTuple

from django.utils.translation import gettext as _


class Celebration(NamedTuple):
    """`emblem` names the sprite on its medal. One that has an `occasion` above its headline is drawn large."""

    emblem: str
    headline: str
    detail: str = ""
    occasion: str = ""


def personal_best(detail: str) -> Celebration:
    return Celebration("star", _("A personal best!"), detail)

"""The places of the menu."""

from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

# Each place's name, its front page, and the URL namespaces that lie within it.
PLACES = [
    (_("Dice Path"), "dice_path:chapters", {"dice_path", "boards", "sets"}),
    (_("Five Dice"), "five_dice:lobby", {"five_dice"}),
    (_("Editor"), "editor:desk", {"editor"}),
    (_("Scores"), "scores:index", {"scores"}),
]


class Place(NamedTuple):
    label: str
    address: str
    is_current: bool


def menu(request: HttpRequest) -> list[Place]:
    here = request.resolver_match.namespace if request.resolver_match else ""
    return [Place(str(label), reverse(front), here in namespaces) for label, front, namespaces in PLACES]

"""The five places of the menu."""

from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse

# Each place's front page, and the URL namespaces that lie within it.
PLACES = {
    "Dice Path": ("dice_path:chapters", {"dice_path"}),
    "Five Dice": ("five_dice:lobby", {"five_dice"}),
    "Boards": ("boards:gallery", {"boards", "sets", "groups"}),
    "Editor": ("editor:desk", {"editor"}),
    "Scores": ("scores:overall", {"scores"}),
}


class Place(NamedTuple):
    label: str
    address: str
    is_current: bool


def menu(request: HttpRequest) -> list[Place]:
    here = request.resolver_match.namespace if request.resolver_match else ""
    return [Place(label, reverse(front), here in namespaces) for label, (front, namespaces) in PLACES.items()]

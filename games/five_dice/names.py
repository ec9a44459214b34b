"""Keeps a seat's name from passing for the viewer, an account or a computer.

An account's name cannot hold a bracket, so no account has one of the marked names that this gives.
"""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

from django.utils.translation import gettext as _

from games.engines.five_dice import Level
from games.players.models import Player
from games.web.text import name_key

# What pages call the viewer, and a player who has gone.
_SITES_WORDS = ("you", "someone")
_COMPUTERS = {level.value for level in Level}
# Besides Unicode's format characters, these show nothing: a joiner, fillers, a blank and the variation selectors.
_BLANKS = re.compile("[\u034f\u115f\u1160\u2800\u3164\uffa0\ufe00-\ufe0f\U000e0100-\U000e01ef]")


@lru_cache(maxsize=1024)
def key_of(name: str) -> str:
    """Equal for names that look alike. A guest's name, unlike an account's, may have characters that show nothing."""
    visible = "".join(char for char in name if unicodedata.category(char) != "Cf")
    return name_key(_BLANKS.sub("", visible))


@lru_cache(maxsize=1024)
def stem_of(name: str) -> str:
    """Its key without what the site itself might have added: "Ada 2" and "Ada (host)" both read as Ada."""
    key = key_of(name)
    stem = re.sub(r"(?<=\w) ?\(.*| [2-9]$", "", key)
    return re.sub(r"^\W+|\W+$", "", stem) or key


def is_the_sites_word(name: str) -> bool:
    return stem_of(name) in _SITES_WORDS


def is_an_accounts(name: str) -> bool:
    """A former name stays its account's."""
    keys = {key_of(name), stem_of(name)}
    if Player.objects.filter(user__username__in=keys).exists():
        return True
    return Player.objects.filter(user__former_names__username__in=keys).exists()


def of_player(player: Player) -> str:
    """Their public name, beside computers."""
    if stem_of(player.public_name) in _COMPUTERS:
        return _("%(name)s (player)") % {"name": player.public_name}
    return player.public_name


def of_guest(typed: str, is_taken: bool) -> str:
    """`is_taken` says that an account has this name."""
    if is_the_sites_word(typed):
        return _("Guest")
    if is_taken or stem_of(typed) in _COMPUTERS:
        return _("%(name)s (guest)") % {"name": typed}
    return typed


def numbered(name: str, taken: Collection[str]) -> str:
    """The name itself, unless it looks like one that is taken."""
    keys = {key_of(each) for each in taken}
    candidate, number = name, 1
    while key_of(candidate) in keys:
        number += 1
        candidate = f"{name} {number}"
    return candidate


def told_apart(names: list[str]) -> list[str]:
    """Numbers the second and later of one name. A number never takes the name that somebody else has."""
    found: list[str] = []
    for name in names:
        is_repeat = key_of(name) in map(key_of, found)
        found.append(numbered(name, [*names, *found]) if is_repeat else name)
    return found

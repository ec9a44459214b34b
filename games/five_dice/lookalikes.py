"""Tells when two names would pass for each other, and numbers them apart."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

from games.web.text import name_key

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

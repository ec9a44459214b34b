"""What makes a name, and when two names are the same."""

import unicodedata

from django.core.exceptions import ValidationError

LONGEST = 24
RESERVED = ("guest", "you")


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def fold(name: str) -> str:
    """One spelling for all cases of a name. SQLite compares only ASCII letters without case."""
    # allauth lowers names again, which folding alone does not survive in Cherokee.
    return tidy(tidy(name).casefold()).lower()


def validate(name: str) -> None:
    if not 2 <= len(name) <= LONGEST:
        raise ValidationError(f"A name has 2 to {LONGEST} characters. This one has {len(name)}.")
    if not name[0].isalnum() or not all(unicodedata.category(c)[0] in "LMN" or c in " ._-'’" for c in name):
        raise ValidationError("Start with a letter or digit, then use only those, spaces and . _ - '")
    if fold(name) in RESERVED:
        raise ValidationError("The site uses that word itself. Choose another name.")

"""What makes a name."""

import unicodedata

from django.core.exceptions import ValidationError

from games.web.text import folded

LONGEST = 24
RESERVED = ("guest", "you")


def validate(name: str) -> None:
    if not 2 <= len(name) <= LONGEST:
        raise ValidationError(f"A name has 2 to {LONGEST} characters. This one has {len(name)}.")
    if not name[0].isalnum() or not all(unicodedata.category(c)[0] in "LMN" or c in " ._-'’" for c in name):
        raise ValidationError("Start with a letter or digit, then use only those, spaces and . _ - '")
    if folded(name) in RESERVED:
        raise ValidationError("The site uses that word itself. Choose another name.")

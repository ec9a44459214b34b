"""What makes a name."""

import unicodedata

import precis_i18n
from django.core.exceptions import ValidationError

from games.web.text import MIXED_ALPHABETS, mixes_alphabets, name_key

LONGEST = 24
RESERVED = ("guest", "you", "someone")
_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
_PUNCTUATION = " ._-'’‘"
# RFC 8266 allows each of these only in the scripts that write names with it.
_SCRIPT_PUNCTUATION = "・·\u05f3\u05f4\u200c\u200d"


def validate(name: str) -> None:
    if not 2 <= len(name) <= LONGEST:
        raise ValidationError(f"A name has 2 to {LONGEST} characters. This one has {len(name)}.")
    if not name[0].isalnum() or not all(map(_is_allowed, name)):
        raise ValidationError("Start with a letter or digit, then use only those, spaces and . _ - '")
    try:
        _NICKNAME.enforce(name)
    except UnicodeEncodeError as error:
        code = f"U+{ord(error.object[error.start]):04X}"
        raise ValidationError(f"This name has a character that is invisible or out of place ({code}).") from error
    if mixes_alphabets(name):
        raise ValidationError(MIXED_ALPHABETS)
    if name_key(name) in RESERVED:
        raise ValidationError("The site uses that word itself. Choose another name.")


def _is_allowed(char: str) -> bool:
    return unicodedata.category(char)[0] in "LMN" or char in _PUNCTUATION + _SCRIPT_PUNCTUATION

"""What makes a name."""

import unicodedata
from collections.abc import Iterator

import precis_i18n
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.web.text import MIXED_ALPHABETS, mixes_alphabets, name_key

LONGEST = 24
RESERVED = (gettext_noop("Guest"), gettext_noop("You"), gettext_noop("Someone"))
_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
_PUNCTUATION = " ._-'’‘"
# RFC 8266 allows each of these only in the scripts that write names with it.
_SCRIPT_PUNCTUATION = "・·\u05f3\u05f4\u200c\u200d"


def validate(name: str) -> None:
    if not 2 <= len(name) <= LONGEST:
        raise ValidationError(
            _("A name has 2 to %(most)d characters. This one has %(count)d.") % {"most": LONGEST, "count": len(name)}
        )
    if not name[0].isalnum() or not all(map(_is_allowed, name)):
        raise ValidationError(_("Start with a letter or digit, then use only those, spaces and . _ - '"))
    try:
        _NICKNAME.enforce(name)
    except UnicodeEncodeError as error:
        code = f"U+{ord(error.object[error.start]):04X}"
        cause = _("This name has a character that is invisible or out of place (%(code)s).")
        raise ValidationError(cause % {"code": code}) from error
    if mixes_alphabets(name):
        raise ValidationError(MIXED_ALPHABETS)
    if name_key(name) in _reserved():
        raise ValidationError(_("The site uses that word itself. Choose another name."))


def _reserved() -> Iterator[str]:
    """In every language, since each reader has their own."""
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            words = [name_key(_(word)) for word in RESERVED]
        yield from words


def _is_allowed(char: str) -> bool:
    return unicodedata.category(char)[0] in "LMN" or char in _PUNCTUATION + _SCRIPT_PUNCTUATION

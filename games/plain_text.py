"""Tidies a line that someone typed or pasted, such as a name or a title."""

import re
import unicodedata
from typing import Literal

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_LONGEST_NORMALIZED = 1000


def visible(text: str) -> str:
    """Text without the marks that show nothing and come along with a paste."""
    return text.translate(_INVISIBLE)


def normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Normalizing a run of accents takes quadratic time, so text far past every limit is left to be refused."""
    return unicodedata.normalize(form, text) if len(text) <= _LONGEST_NORMALIZED else text


def plain(text: str) -> str:
    """Text as one tidy line, without control characters."""
    spaced = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text)
    return normalized("NFC", " ".join(visible(spaced).split()))

"""Compares and sorts text in any script. SQLite compares only ASCII letters without case."""

import re
import unicodedata
from functools import cache

from django.utils.translation import gettext_lazy
from pyuca.collator import Collator

from games.plain_text import normalized

# Keyboards differ in which apostrophe they type, and a joiner changes only how letters are drawn.
_KEYBOARD_VARIANTS = str.maketrans("’‘ʼ", "'''", "\u200c\u200d")
# Alef wasla and the Persian yeh and kaf are searched as the Arabic letters. A tatweel only stretches a word.
_ARABIC_VARIANTS = str.maketrans("\u0671\u06cc\u06a9", "\u0627\u064a\u0643", "\u0640")
# Unicode's combining classes of overlays, nuktas, the Hebrew, Arabic and Syriac points, and accents. The others spell
# the word: kana voicing, viramas, and the vowels and tones of Indic scripts, Thai, Lao and Tibetan.
_OPTIONAL_MARKS = {1, 7, *range(10, 37), *range(200, 241)}
# Hangul's fillers are letters that show nothing.
_BLANK_LETTERS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0"))
_ALIKE_ALPHABETS = {"LATIN", "CYRILLIC", "GREEK"}
MIXED_ALPHABETS = gettext_lazy("One word of a name cannot mix Latin, Cyrillic and Greek letters.")


def has_a_letter_or_digit(text: str) -> bool:
    return any(char.isalnum() for char in text.translate(_BLANK_LETTERS))


def mixes_alphabets(text: str) -> bool:
    """Whether one word has letters from two of the alphabets that can pass for each other."""
    for word in re.findall(r"[^\W\d_]+", searchable(text)):
        if len({unicodedata.name(letter, "").partition(" ")[0] for letter in word} & _ALIKE_ALPHABETS) > 1:
            return True
    return False


def natural_key(text: str) -> tuple[int, ...]:
    """Sorts in Unicode's alphabetical order, with numbers by their value: "Pupil 2" comes before "Pupil 10"."""
    return tuple(_collator().sort_key(re.sub(r"\d{1,18}", _length_first, text)))


def _length_first(number: re.Match[str]) -> str:
    """Digits are compared one by one, so a number's length goes before it: 2 becomes 012, and 10 becomes 0210."""
    digits = str(int(number[0]))
    return f"{len(digits):02}{digits}"


@cache
def _collator() -> Collator:
    """Its table takes about 0.4 s and 11 MB to load, and most processes never sort."""
    return Collator()


def tidy(text: str) -> str:
    return " ".join(normalized("NFKC", text).split())


def folded(text: str) -> str:
    # allauth lowers names again, which folding alone does not survive in Cherokee.
    return tidy(tidy(text).casefold()).lower()


def name_key(text: str) -> str:
    """What all the ways of typing one name have in common."""
    return folded(folded(text).translate(_KEYBOARD_VARIANTS))


def searchable(text: str) -> str:
    """Boards store this, so a change here needs a migration of `search_text`."""
    letters = unicodedata.normalize("NFD", name_key(text)).translate(_ARABIC_VARIANTS)
    return "".join(char for char in letters if not _is_optional(char))


def _is_optional(char: str) -> bool:
    invisible = (
        unicodedata.category(char) == "Cf" or char == "\u034f" or "VARIATION SELECTOR" in unicodedata.name(char, "")
    )
    return invisible or unicodedata.combining(char) in _OPTIONAL_MARKS

"""A generated language: English with each vowel accented and doubled, which makes it a third longer.

Any word with a plain vowel on a page in this language has not been through gettext.
"""

import re
from pathlib import Path

import allauth
import django
import polib

from dicesite.languages import catalogues

CODE = "en-xa"
VOWELS = {"a": "àá", "e": "èé", "i": "ìí", "o": "òó", "u": "ùú", "y": "ý"}
VOWELS |= {plain.upper(): accented.capitalize() for plain, accented in VOWELS.items()}
VOWEL_OR_MARKUP = re.compile(r"<[^>]*>|&\w+;|%\(\w+\)\w|%\w|\{\w*\}|([aeiouyAEIOUY])")
LIBRARIES = [Path(package.__file__).parent for package in (django, allauth)]


def translated(english):
    return VOWEL_OR_MARKUP.sub(lambda found: VOWELS.get(found[1], found[0]), english)


def either(english, exact=False):
    """A pattern for some words, or for a pattern of words, whether or not they were translated."""
    pattern = english.pattern if isinstance(english, re.Pattern) else re.escape(english)
    pattern = re.sub("[aeiouyAEIOUY]", lambda vowel: f"(?:{vowel[0]}|{VOWELS[vowel[0]]})", pattern)
    return re.compile(rf"^\s*{pattern}\s*$") if exact else re.compile(pattern, re.IGNORECASE)


def compiled(folder):
    """Makes its catalogue, from the site's messages and those of Django and allauth."""
    theirs = [path for library in LIBRARIES for path in sorted(library.glob("**/locale/en/LC_MESSAGES/django.po"))]
    sources = [*theirs, catalogues.sources()["de"]]
    entries = {entry.msgid_with_context: entry for path in sources for entry in polib.pofile(path)}
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    for entry in entries.values():
        if entry.msgctxt != "a date’s format":
            made = polib.POEntry(msgctxt=entry.msgctxt, msgid=entry.msgid, msgid_plural=entry.msgid_plural)
            if entry.msgid_plural:
                made.msgstr_plural = {0: translated(entry.msgid), 1: translated(entry.msgid_plural)}
            else:
                made.msgstr = translated(entry.msgid)
            catalogue.append(made)
    (folder / "en_XA/LC_MESSAGES").mkdir(parents=True)
    catalogue.save_as_mofile(folder / "en_XA/LC_MESSAGES/django.mo")
    return folder

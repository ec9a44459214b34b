"""Compiles the .po files into the data folder, so that no machine needs the gettext programs."""

import hashlib
from pathlib import Path

import polib
from django.conf.locale import LANG_INFO
from django.utils.text import capfirst
from django.utils.translation import to_language
from filelock import FileLock

SOURCES = Path(__file__).resolve().parent.parent / "locale"
ENGLISH = "en-gb"


def sources() -> dict[str, Path]:
    """By locale, such as `de` or `pt_BR`."""
    return {path.parts[-3]: path for path in sorted(SOURCES.glob("*/LC_MESSAGES/django.po"))}


def languages() -> list[tuple[str, str]]:
    """Each code, with the language's name for itself."""
    codes = map(to_language, sources())
    return [
        (ENGLISH, "English"),
        *((code, capfirst(LANG_INFO.get(code, {}).get("name_local", code))) for code in codes),
    ]


def fingerprint() -> str:
    contents = [locale.encode() + path.read_bytes() for locale, path in sources().items()]
    return hashlib.sha256(b"".join(contents)).hexdigest()[:16]


def compiled(data_folder: Path) -> Path:
    """Makes the folder unless it is there. It is named after what went into it, so it is never stale."""
    folder = data_folder / "locale" / fingerprint()
    if not folder.exists():
        unfinished = folder.with_name("unfinished")
        unfinished.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name("making.lock")):
            if not folder.exists():
                _compile_into(unfinished)
                unfinished.rename(folder)
    return folder


def _compile_into(folder: Path) -> None:
    catalogues = {locale: polib.pofile(path) for locale, path in sources().items()}
    every_message = {entry.msgid_with_context: entry for catalogue in catalogues.values() for entry in catalogue}
    for locale, catalogue in catalogues.items():
        # Django itself would fall back to the site's default language, which the reader may not know.
        translated = {entry.msgid_with_context for entry in catalogue.translated_entries()}
        catalogue.extend([_in_english(entry) for key, entry in every_message.items() if key not in translated])
        (folder / locale / "LC_MESSAGES").mkdir(parents=True, exist_ok=True)
        catalogue.save_as_mofile(str(folder / locale / "LC_MESSAGES" / "django.mo"))


def _in_english(entry: polib.POEntry) -> polib.POEntry:
    english = polib.POEntry(msgctxt=entry.msgctxt, msgid=entry.msgid, msgid_plural=entry.msgid_plural)
    if entry.msgid_plural:
        # No language has more than six forms.
        english.msgstr_plural = {form: entry.msgid_plural if form else entry.msgid for form in range(6)}
    else:
        english.msgstr = entry.msgid
    return english

"""Cuts the typefaces down to Latin WOFF2 files, and offers those as static files."""

import hashlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import BaseFinder
from django.contrib.staticfiles.utils import matches_patterns
from django.core.files.storage import FileSystemStorage
from filelock import FileLock

from games.web.typefaces import SANS, SERIF, Typeface

FILES = {"fonts/figtree.woff2": SANS, "fonts/fraunces.woff2": SERIF}
# ASCII, Latin-1, Latin Extended-A, Romanian's letters and punctuation. The visitor's own fonts show the rest.
CHARACTERS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)])) + "ȘșȚț–—‘’‚“”„•…‹›€−←↑→↓"
# Kerning, tabular figures, and the shapes that a variable font swaps in along its axes.
FEATURES = ["kern", "tnum", "rvrn"]
# The font's names, copyright and licence.
NAME_RECORDS = [0, 1, 2, 3, 4, 5, 6, 13, 14]


def latin_subset(typeface: Typeface) -> bytes:
    """The same bytes every time, so that every machine of a site gives the file the same hashed name."""
    # Every process loads the finders for its system checks, and few of them need these large modules.
    from fontTools import subset, ttLib
    from fontTools.varLib.instancer import instantiateVariableFont

    file = BytesIO()
    with ttLib.TTFont(typeface.source, recalcTimestamp=False) as font:
        subsetter = subset.Subsetter(subset.Options(layout_features=FEATURES, name_IDs=NAME_RECORDS, hinting=False))
        subsetter.populate(text=CHARACTERS)
        subsetter.subset(font)
        instantiateVariableFont(font, typeface.axes, inplace=True)
        font.flavor = "woff2"
        font.save(file)
    return file.getvalue()


def _folder_with(name: str) -> Path:
    """Makes the file unless it is there. The folder is named after what went into it, so it is never stale."""
    typeface = FILES[name]
    recipe = repr((typeface, CHARACTERS, FEATURES, NAME_RECORDS)).encode() + typeface.source.read_bytes()
    folder = Path(settings.DATA_FOLDER, "fonts", hashlib.sha256(recipe).hexdigest()[:16])
    path = folder / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "making.lock"):
            unfinished = folder / "unfinished"
            unfinished.write_bytes(latin_subset(typeface))
            unfinished.replace(path)
    return folder


class FontFinder(BaseFinder):
    """Serves `collectstatic`, and under DEBUG each request for a font."""

    def find(self, path: str, find_all: bool = False, **options: Any) -> Any:
        name = Path(path).as_posix()
        if name not in FILES:
            return []
        found = str(_folder_with(name) / name)
        return [found] if find_all else found

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, FileSystemStorage]]:
        for name in FILES:
            if not matches_patterns(name, ignore_patterns or []):
                yield name, FileSystemStorage(_folder_with(name))

"""Reads and writes zips of board files."""

import re
import zipfile
import zlib
from io import BytesIO
from pathlib import PurePosixPath
from typing import NamedTuple

from django.utils.text import slugify
from django.utils.translation import gettext as _

from games.dice_path.words import faults
from games.engines import dice_path
from games.engines.dice_path import limits
from games.engines.dice_path.board_file import TOO_LARGE
from games.plain_text import plain
from games.web.text import natural_key
from games.web.words import grouped, listed

MOST_FILES = 50
# As much as loose files could be, so that a small zip cannot ask for more reading than they can.
MOST_UNPACKED = 2**20

_OPENINGS = (b"PK\x03\x04", b"PK\x05\x06")
_ADDED_BY_SYSTEMS = {"__macosx", "icon\r", "thumbs.db", "ehthumbs.db", "desktop.ini", "$recycle.bin"}
# Python unpacks the other methods a whole block at a time, however large that turns out to be.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
# The zip format's numbers for Unix and macOS, whose tools write UTF-8 names without saying so.
_UTF8_SYSTEMS = (3, 19)
# What stands in a path for a byte that could not be read: Python's escapes, or Unicode's replacement character.
_UNREADABLE = "[\udc80-\udcff\ufffd]"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError, ValueError)
_LONGEST_NAME = 60
# Collating takes quadratic time, and a zip's paths can be 64 KiB long.
_LONGEST_SORTED_PATH = 260


class ArchiveError(ValueError):
    """Names the zip, or the file in it, that cannot be read, and the cause."""


class File(NamedTuple):
    path: str
    data: bytes
    inside: str = ""

    def __str__(self) -> str:
        return _named(self.path, self.inside)

    @property
    def title(self) -> str:
        """The file's name as a board's title, or none if the name could not be read."""
        stem = PurePosixPath(self.path).stem
        return "" if re.search(_UNREADABLE, stem) else plain(stem)[: limits.TITLE].strip()

    @property
    def is_zip(self) -> bool:
        """Spreadsheets are zips too, but are better told to be saved as CSV."""
        from_an_office = b"[Content_Types].xml" in self.data or self.data.startswith(b"mimetype", 30)
        return self.path.lower().endswith(".zip") or (self.data.startswith(_OPENINGS) and not from_an_office)


def as_zip(puzzles: list[dice_path.Board]) -> bytes:
    """Board files such as `01-corner-shop.txt`, which import again in the same order."""
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, puzzle in enumerate(puzzles, 1):
            name = slugify(puzzle.title, allow_unicode=True)[:_LONGEST_NAME] or "board"
            archive.writestr(f"{number:02}-{name}.txt", dice_path.write(puzzle))
    return packed.getvalue()


def unpacked(uploads: list[File]) -> list[File]:
    """The uploads in order, with each zip replaced by its files. All are counted before any is unpacked."""
    zips = {at: _Zip(upload) for at, upload in enumerate(uploads) if upload.is_zip}
    count = len(uploads) - len(zips) + sum(len(each.entries) for each in zips.values())
    if count > MOST_FILES:
        if len(uploads) == 1:
            cause = _("%(zip)s holds %(count)s files. The limit is %(most)d at a time.")
        else:
            cause = _("That makes %(count)s files. The limit is %(most)d at a time.")
        raise ArchiveError(cause % {"zip": uploads[0], "count": grouped(count), "most": MOST_FILES})
    if sum(entry.file_size for each in zips.values() for entry in each.entries) > MOST_UNPACKED:
        cause = _("That is too large once unpacked. The limit is %(most)d MiB.") % {"most": MOST_UNPACKED // 2**20}
        raise _about(listed(uploads[at] for at in zips), cause)
    return [file for at, upload in enumerate(uploads) for file in (zips[at].files() if at in zips else [upload])]


class _Zip:
    """A zip whose list of files has been read and checked."""

    def __init__(self, upload: File) -> None:
        self.name = upload.path
        try:
            self.archive = zipfile.ZipFile(BytesIO(upload.data))
        except _DAMAGE as error:
            raise _about(upload, _("This zip is damaged, or is not a zip. Make or download it again.")) from error
        self.entries = list(filter(_is_wanted, self.archive.infolist()))
        if not self.entries:
            raise _about(upload, _("This zip holds no board files."))
        for entry in self.entries:
            self._check(entry)

    def files(self) -> list[File]:
        return [self._read(entry) for entry in sorted(self.entries, key=_natural_order)]

    def _check(self, entry: zipfile.ZipInfo) -> None:
        if entry.flag_bits & _ENCRYPTED:
            raise self._refusal(entry, _("It is encrypted. Zip it again without a password."))
        if entry.compress_type not in _METHODS:
            raise self._refusal(
                entry, _("It is compressed in an unusual way. Zip it again with the standard settings.")
            )
        if entry.file_size > limits.FILE_BYTES:
            raise self._refusal(entry, faults.cause(TOO_LARGE))

    def _read(self, entry: zipfile.ZipInfo) -> File:
        try:
            with self.archive.open(entry) as stream:
                # The stated size may be false, and reading without a bound would unpack all that there is.
                file = File(_path(entry), stream.read(limits.FILE_BYTES + 1), self.name)
            if len(file.data) != entry.file_size:
                raise zipfile.BadZipFile("The size is not as stated.")
        except _DAMAGE as error:
            raise self._refusal(entry, _("It is damaged. Make or download the zip again.")) from error
        if file.is_zip:
            raise self._refusal(entry, _("It is a zip inside a zip. Unpack it first."))
        return file

    def _refusal(self, entry: zipfile.ZipInfo, cause: str) -> ArchiveError:
        return _about(_named(_path(entry), self.name), cause)


def _about(file: object, cause: str) -> ArchiveError:
    return ArchiveError(_("%(file)s: %(causes)s") % {"file": file, "causes": cause})


def _path(entry: zipfile.ZipInfo) -> str:
    """Some Windows tools part folders with backslashes. After an unreadable byte, one may be half of a letter."""
    return re.sub(rf"(?<!{_UNREADABLE})\\", "/", _name(entry))


def _name(entry: zipfile.ZipInfo) -> str:
    """Windows writes names in its language's code page and does not say which, so only their ASCII can be read."""
    # From 3.12, Python takes `filename` from the Unicode field that some tools add.
    if entry.flag_bits & _UTF8_NAME or entry.filename != entry.orig_filename:
        return entry.filename
    encoding = "utf-8" if entry.create_system in _UTF8_SYSTEMS else "ascii"
    return entry.filename.encode("cp437").decode(encoding, errors="surrogateescape")


def _is_wanted(entry: zipfile.ZipInfo) -> bool:
    path = _path(entry).lower()
    parts = [part for part in path.split("/") if part not in (".", "..")]
    return not path.endswith("/") and not any(part.startswith(".") or part in _ADDED_BY_SYSTEMS for part in parts)


def _natural_order(entry: zipfile.ZipInfo) -> list[tuple[int, ...]]:
    """Folder by folder, with `board` before `board 2` before `board 10`."""
    path = _path(entry)[:_LONGEST_SORTED_PATH]
    parts = re.sub(r"\.[a-z]+\Z", "", path.casefold()).split("/")
    return [natural_key(part) for part in parts]


def _named(path: str, inside: str) -> str:
    name = plain(re.sub(_UNREADABLE, "?", path))
    shown = _("“%(text)s”") % {"text": name if len(name) <= _LONGEST_NAME else f"…{name[-_LONGEST_NAME:]}"}
    return _("%(file)s in %(zip)s") % {"file": shown, "zip": _named(inside, "")} if inside else shown

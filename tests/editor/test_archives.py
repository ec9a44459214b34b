import tracemalloc
import zipfile
from contextlib import suppress
from dataclasses import replace
from io import BytesIO

import pytest

from editor.archives import ArchiveError, File, as_zip, unpacked
from games.engines.dice_path import parse
from tests.editor.zips import stating, zipped

BOARD = "S . F"
ONE = zipped({"a.txt": BOARD})


def paths(data):
    return [file.path for file in unpacked([File("pack.zip", data)])]


def titled(*titles):
    return [replace(parse(BOARD), title=title) for title in titles]


def test_boards_are_written_numbered_and_named_by_title():
    names = zipfile.ZipFile(BytesIO(as_zip(titled("Corner shop", "../迷路", "?", "Corner shop")))).namelist()
    assert names == ["01-corner-shop.txt", "02-迷路.txt", "03-board.txt", "04-corner-shop.txt"]


def test_a_written_zip_reads_back_the_same():
    puzzles = titled(*(str(number) for number in range(50, 0, -1)))
    assert [parse(file.data) for file in unpacked([File("set", as_zip(puzzles))])] == puzzles


def test_files_come_in_natural_order():
    names = ["9" * 5000, "a/board.txt", "a/Board 2.txt", "a/board 10.txt", "a 2/1.txt", "a 10/1.txt", "b.txt"]
    assert paths(zipped(dict.fromkeys(reversed(names), BOARD))) == names


def test_files_come_in_alphabetical_order_in_any_language():
    names = ["Đorđe.txt", "Émile.txt", "Łukasz.txt", "Zofia.txt"]
    assert paths(zipped(dict.fromkeys(reversed(names), BOARD))) == names


def test_folders_and_what_systems_add_are_skipped():
    added = ["p/", "q\\", "__MACOSX/p/._a.txt", "p/.DS_Store", "p/Icon\r", "p\\Thumbs.db", "Desktop.ini"]
    assert paths(zipped(dict.fromkeys([*added, "./p/a.txt"], ""))) == ["./p/a.txt"]


def test_utf8_names_are_read_without_their_flag():
    assert paths(zipped({"caf__.txt": BOARD}).replace(b"__", "é".encode())) == ["café.txt"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (ONE[:-30], "“pack.zip”: This zip is damaged"),
        (b"", "“pack.zip”: This zip is damaged"),
        (zipped({"folder/": ""}), "“pack.zip”: This zip holds no board files"),
        (zipped({f"{n}.txt": BOARD for n in range(51)}), "“pack.zip” holds 51 files. The limit is 50"),
        (stating(ONE, flags=1), "“a.txt” in “pack.zip”: It is encrypted"),
        (stating(ONE, size=2**30), "“a.txt” in “pack.zip”: The file is too large"),
        (stating(ONE, size=99), "“a.txt” in “pack.zip”: It is damaged"),
        (zipped({"a.txt": BOARD}, zipfile.ZIP_STORED).replace(b"S .", b"S #"), "“a.txt” in “pack.zip”: It is damaged"),
        (zipped({"a.txt": BOARD}, zipfile.ZIP_BZIP2), "“a.txt” in “pack.zip”: It is compressed in an unusual way"),
        (zipped({"inner": ONE}), "“inner” in “pack.zip”: It is a zip inside a zip"),
    ],
    ids=["cut", "nothing", "empty", "many", "encrypted", "large", "overstated", "changed", "bzip2", "nested"],
)
def test_a_refusal_names_the_file_and_the_cause(data, message):
    with pytest.raises(ArchiveError, match=message):
        paths(data)


def test_files_are_counted_across_uploads_before_any_is_unpacked():
    damaged = stating(zipped({f"{n}.txt": BOARD for n in range(25)}), size=1)
    with pytest.raises(ArchiveError, match="That makes 51 files"):
        unpacked([File("a.zip", damaged), File("b.zip", damaged), File("c.txt", b"")])


def test_the_unpacked_size_is_limited_across_zips():
    data = zipped({f"{n}.txt": bytes(60_000) for n in range(10)})
    with pytest.raises(ArchiveError, match="“a”, “b”: That is too large once unpacked"):
        unpacked([File("a", data), File("b", data)])


def test_a_file_far_larger_than_it_states_is_not_unpacked():
    data = stating(zipped({"a.txt": bytes(10_000_000)}), size=5)
    paths(zipped({"a.txt": b"S F"}))  # the first zip loads the table that sorts names
    tracemalloc.start()
    try:
        with pytest.raises(ArchiveError, match="damaged"):
            paths(data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 1_000_000


def test_damage_to_any_byte_is_refused_or_harmless():
    for at in range(len(ONE)):
        for value in (0, 1, 0x40, 0x80, 0xFF):
            with suppress(ArchiveError):
                [file] = unpacked([File("pack.zip", ONE[:at] + bytes([value]) + ONE[at + 1 :])])
                assert file.data == BOARD.encode()

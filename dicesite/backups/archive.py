"""The backup file: gzipped JSON lines.

The first line names the format and the migrations that the rows conform to. Then each table has one line that names
its model and fields, and one list for each row. Sessions are stored decoded, so that they outlive the secret key.
"""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from typing import IO, Any

FORMAT = 1
Line = dict[str, Any] | list[Any]


class ArchiveError(Exception):
    pass


def write(file: IO[bytes], migrations: list[tuple[str, str]], lines: Iterable[Line]) -> None:
    with gzip.open(file, "wt", encoding="utf-8", compresslevel=4) as text:
        print(json.dumps({"dicesite_backup": FORMAT, "migrations": migrations}), file=text)
        for line in lines:
            print(json.dumps(line, default=lambda moment: moment.isoformat()), file=text)


def read(file: IO[bytes], name: str) -> tuple[list[tuple[str, str]], Iterator[Line]]:
    """Reads once from start to end, so the file may be a pipe. Messages begin with its `name`."""
    lines = _lines(file, name)
    header = next(lines, None)
    if not isinstance(header, dict) or "dicesite_backup" not in header:
        raise ArchiveError(f"{name} is not a dicesite backup.")
    if header["dicesite_backup"] != FORMAT:
        raise ArchiveError(f"{name} was made by a later version of dicesite. Upgrade first.")
    return [(app, migration) for app, migration in header["migrations"]], lines


def _lines(file: IO[bytes], name: str) -> Iterator[Line]:
    try:
        with gzip.open(file, "rt", encoding="utf-8") as text:
            yield from map(json.loads, text)
    except (gzip.BadGzipFile, EOFError, ValueError, zlib.error) as error:
        raise ArchiveError(f"{name} is damaged, or is not a dicesite backup ({error}).") from error
    except OSError as error:
        raise ArchiveError(f"{name} cannot be read: {error.strerror}.") from error

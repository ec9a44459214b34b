"""Writes one consistent moment of the database to a file, without holding up play."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from dicesite.models import KEY_MISMATCH, KeyFingerprint
from dicesite.serving.preparation import refuse_a_later_database

from . import archive, rows


def back_up(path: Path) -> None:
    """The file appears only once it is whole. A symbolic link is written through, as the shell's `>` would."""
    target = path.resolve()
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            _write(file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)


def back_up_to_stream(stream: IO[bytes]) -> int:
    """Gives the number of bytes sent. None is sent until all are ready, since half a backup can look like a whole."""
    with tempfile.TemporaryFile(dir=settings.DATA_FOLDER) as draft:
        _write(draft)
        size = draft.tell()
        draft.seek(0)
        shutil.copyfileobj(draft, stream)
    stream.flush()
    return size


def _write(file: IO[bytes]) -> None:
    """Reads the tables as they are, so it also works with new code before its migrations have run."""
    refuse_a_later_database()
    loader = MigrationLoader(connection)
    applied = sorted(loader.applied_migrations)
    if KeyFingerprint._meta.db_table not in connection.introspection.table_names():
        raise archive.ArchiveError("There is no site here to back up. Check DICESITE_DATA or DATABASE_URL.")
    if not KeyFingerprint.matches():
        raise archive.ArchiveError(KEY_MISMATCH)
    with _snapshot():
        archive.write(file, applied, rows.dump(loader.project_state(applied).apps, connection.alias))


@contextmanager
def _snapshot() -> Iterator[None]:
    """Not `atomic`, which on SQLite takes the write lock at once. A reader in WAL mode needs none."""
    begin = "BEGIN DEFERRED" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    with connection.cursor() as cursor:
        cursor.execute(begin)
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")

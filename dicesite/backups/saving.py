"""Writes one consistent moment of the database to a file, without holding up play."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import connection
from django.db.migrations.loader import MigrationLoader

from dicesite.models import KEY_MISMATCH, KeyFingerprint

from . import archive, rows


def back_up(path: Path) -> None:
    """Reads the tables as they are, so it also works with new code before its migrations have run."""
    loader = MigrationLoader(connection)
    applied = sorted(loader.applied_migrations)
    if KeyFingerprint._meta.db_table not in connection.introspection.table_names():
        raise archive.ArchiveError("There is no site here to back up. Check DICESITE_DATA or DATABASE_URL.")
    if not KeyFingerprint.matches():
        raise archive.ArchiveError(KEY_MISMATCH)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder, _snapshot():
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            archive.write(file, applied, rows.dump(loader.project_state(applied).apps, connection.alias))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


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

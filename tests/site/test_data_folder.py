"""The SQLite file, and the other files in the data folder."""

from contextlib import closing

import pytest
from django.db import ConnectionHandler

from dicesite import environment

FULL, ON = 2, 1


@pytest.fixture(autouse=True)
def on_sqlite(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "")


@pytest.mark.parametrize(("pragma", "value"), [("synchronous", FULL), ("fullfsync", ON)])
def test_sqlite_syncs_every_commit_to_the_disk(db, tmp_path, pragma, value):
    connection = ConnectionHandler({"default": environment.database(tmp_path)})["default"]
    with closing(connection), connection.cursor() as cursor:
        assert cursor.execute(f"PRAGMA {pragma}").fetchone() == (value,)

"""The SQLite file, and the other files in the data folder."""

import os
import re
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import ConnectionHandler

from dicesite import environment

FULL, ON = 2, 1
NOBODY = 65534


@pytest.fixture(autouse=True)
def on_sqlite(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "")


@pytest.mark.parametrize(("pragma", "value"), [("synchronous", FULL), ("fullfsync", ON)])
def test_sqlite_syncs_every_commit_to_the_disk(db, tmp_path, pragma, value):
    connection = ConnectionHandler({"default": environment.database(tmp_path)})["default"]
    with closing(connection), connection.cursor() as cursor:
        assert cursor.execute(f"PRAGMA {pragma}").fetchone() == (value,)


@pytest.fixture
def folder(monkeypatch):
    """A data folder that any user can reach, which pytest's own scratch folders are not."""
    with tempfile.TemporaryDirectory() as name:
        monkeypatch.setenv("DICESITE_DATA", name)
        yield Path(name).resolve()


@contextmanager
def shut_out_of(path, folder, mode=0o000):
    """Root is never shut out, so it keeps this one path, and goes on as a user who has all the rest."""
    path.chmod(mode)
    if os.geteuid() != 0:
        yield
        return
    for each in {folder, *folder.rglob("*")} - {path}:
        os.chown(each, NOBODY, -1)
    os.seteuid(NOBODY)
    try:
        yield
    finally:
        os.seteuid(0)


def made(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    return path


@pytest.mark.parametrize(
    "name", ["secret-key", "dicesite.sqlite3", "dicesite.sqlite3-wal", "prepare.lock", "schedule.db", "static/a/b.css"]
)
def test_a_file_that_the_site_cannot_use_is_named_with_its_owner(folder, name):
    path = made(folder / name)
    named = re.escape(f"{path}, which belongs to {path.owner()}")
    with shut_out_of(path, folder), pytest.raises(ImproperlyConfigured, match=named):
        environment.writable_data_folder()


def test_a_queue_that_the_site_can_only_read_is_named(folder):
    (folder / "queue").mkdir()
    with (
        shut_out_of(folder / "queue", folder, 0o555),
        pytest.raises(ImproperlyConfigured, match="queue, which belongs"),
    ):
        environment.writable_data_folder()


def test_a_data_folder_that_the_site_cannot_use_is_named_with_its_owner(folder):
    named = re.escape(f"{folder}, which belongs to {folder.owner()}")
    with shut_out_of(folder, folder), pytest.raises(ImproperlyConfigured, match=named):
        environment.writable_data_folder()


def test_a_secret_key_may_be_read_only(folder):
    with shut_out_of(made(folder / "secret-key"), folder, 0o444):
        assert environment.writable_data_folder() == folder


def test_a_file_that_is_not_the_sites_may_belong_to_anyone(folder):
    with shut_out_of(made(folder / "old-backup.jsonl.gz"), folder):
        assert environment.writable_data_folder() == folder

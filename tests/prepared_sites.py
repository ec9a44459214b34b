"""A migrated database, a site that has started once, and collected static files, for the tests to copy."""

import os
import shutil
import subprocess
import sys

import psycopg
from filelock import FileLock

from tests import clock
from tests.prepared import CACHE, ROOT, digest, link_tables, made_once

MIGRATE = "from dicesite.serving.preparation import *; migrate(); KeyFingerprint.objects.all().delete()"
# The twelve and the shipped sets were there before the tests' own day began.
START = f"""{MIGRATE}
import time, time_machine
day_before = time_machine.travel(time.time() - 86_400)
day_before.start(); load_twelve(); load_shipped_sets(); day_before.stop(); todays_board()
"""
BOARDS = (
    "games/engines/dice_path/*.py",
    "games/dice_path/**/*.txt",
    "editor/sets/boards/**/*",
    "editor/sets/shipped.py",
)


def _run(code, folder, database_url=""):
    settings = {
        "DJANGO_SETTINGS_MODULE": "tests.live_settings",
        "DICESITE_DATA": str(folder),
        "DATABASE_URL": database_url,
    }
    command = [sys.executable, "-m", "dicesite", "shell", "--verbosity=0", "--command", code]
    subprocess.run(command, env=os.environ | settings | {"PYTHONPATH": str(ROOT)}, check=True)


def _schema():
    return digest(
        *(f"{package}/**/migrations/*.py" for package in ("dicesite", "editor", "games")), "tests/prepared*.py"
    )


def migrated_sqlite():
    return made_once("migrated", _schema(), lambda folder: _run(MIGRATE, folder)) / "dicesite.sqlite3"


def started_sqlite():
    def make(folder):
        shutil.copy(migrated_sqlite(), folder)
        _run(START, folder)

    return made_once(f"started-{clock.START:%a}", _schema() + digest(*BOARDS), make) / "dicesite.sqlite3"


def postgres_template(server_url, started):
    """The name of a database to copy, on a server that lasts for one run."""
    name, earlier = ("started", postgres_template(server_url, False)) if started else ("migrated", "template1")
    CACHE.mkdir(exist_ok=True)
    with FileLock(CACHE / "postgres.lock"), psycopg.connect(server_url, autocommit=True) as server:
        name = f"{name}_{_schema()}"
        if not server.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).fetchone():
            server.execute(f"CREATE DATABASE {name} TEMPLATE {earlier}")
            _run(START if started else MIGRATE, CACHE / "scratch", f"{server_url.rpartition('/')[0]}/{name}")
    return name


def furnish(data_folder, with_database):
    code = "from dicesite.serving.preparation import *; prepare_static_files()"
    collected = made_once("static", digest("static/**/*", "dicesite/fonts.py"), lambda folder: _run(code, folder))
    for name in ("static", "fonts"):
        if not (data_folder / name).exists():
            (data_folder / name).symlink_to(collected / name)
    link_tables(data_folder)
    if with_database and not (data_folder / "dicesite.sqlite3").exists():
        shutil.copy(started_sqlite(), data_folder)

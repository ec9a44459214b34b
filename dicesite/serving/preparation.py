"""Brings the database and the static files up to date with the code."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import connection
from filelock import FileLock

from dicesite.models import KEY_MISMATCH, KeyFingerprint
from games.command import BadInput
from games.dice_path.services.daily import todays_board
from games.dice_path.services.twelve import load_twelve

_POSTGRES_LOCK = 0xD1CE


def migrate() -> None:
    with _alone():
        call_command("migrate", interactive=False, verbosity=0)
        call_command("createcachetable", verbosity=0)
        if not KeyFingerprint.matches():
            raise BadInput(KEY_MISMATCH)


def prepare_database() -> None:
    migrate()
    with _alone():
        load_twelve()
        todays_board()


@contextmanager
def _alone() -> Iterator[None]:
    """Processes that start together take turns, also when they are on different machines."""
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_FOLDER / "prepare.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_POSTGRES_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_POSTGRES_LOCK])


def prepare_static_files() -> None:
    """Compressing takes seconds, so it is skipped while the sources are unchanged."""
    record, sources = Path(settings.STATIC_ROOT, ".sources"), _sources_hash()
    with FileLock(settings.DATA_FOLDER / "prepare.lock"):
        if not record.exists() or record.read_text() != sources:
            unused = ["htmax*", "htmx-4*", "htmx-2.js", "ext", "i18n", "xregexp.js", "jquery.js", "*.full.js"]
            call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=unused)
            record.write_text(sources)


def _sources_hash() -> str:
    digest = hashlib.sha256()
    paths = (storage.path(name) for finder in get_finders() for name, storage in finder.list([]))
    for path in sorted(paths):
        digest.update(path.encode() + Path(path).read_bytes())
    return digest.hexdigest()

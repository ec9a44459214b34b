"""Brings the database and the static files up to date with the code."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock

from dicesite.models import KEY_MISMATCH, KeyFingerprint
from editor.sets.shipped import load_shipped_sets
from games.command import BadInput
from games.dice_path.services.daily import todays_board
from games.dice_path.services.twelve import load_twelve
from games.players.sessions import installation_name

_POSTGRES_LOCK = 0xD1CE


def migrate() -> None:
    _require_utf8()
    with _alone():
        refuse_a_later_database()
        call_command("migrate", interactive=False, verbosity=0)
        call_command("createcachetable", verbosity=0)
        if not KeyFingerprint.matches():
            raise BadInput(KEY_MISMATCH)


def prepare_database() -> None:
    migrate()
    with _alone():
        installation_name()
        load_twelve()
        load_shipped_sets()
        todays_board()


def refuse_a_later_database() -> None:
    """Django passes over migrations that it does not know, and this code would then misread their tables."""
    loader = MigrationLoader(connection)
    squashed = {key for migration in loader.disk_migrations.values() for key in migration.replaces}
    unknown = sorted(set(loader.applied_migrations) - set(loader.disk_migrations) - squashed)
    if unknown:
        app, name = unknown[0]
        raise BadInput(
            f"This database was migrated by a later version of dicesite: it has {app}.{name}, which this one lacks. "
            "Install that version again. To go back, restore an earlier backup into an empty data folder or database."
        )


def _require_utf8() -> None:
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        [(encoding,)] = cursor.fetchall()
    if encoding != "UTF8":
        raise BadInput(
            f"The database in DATABASE_URL is encoded in {encoding}, which cannot hold every name and title. "
            "Make one with: createdb --encoding UTF8 --template template0. Backup and restore can move a site."
        )


@contextmanager
def _alone() -> Iterator[None]:
    """Processes that start together take turns, also when they are on different machines."""
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_FOLDER / "prepare.lock"):
            yield
        return
    # Behind a pooler only a transaction keeps its server, so one on a second connection holds the lock.
    with closing(connection.copy()) as holder, holder.cursor() as cursor:
        holder.set_autocommit(False)
        while True:
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_POSTGRES_LOCK])
            if cursor.fetchone() == (True,):
                break
            # Waiting inside the transaction could take the pool's last server from the process that is at work.
            holder.rollback()
            time.sleep(0.1)
        yield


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
    files = ((name, storage.path(name)) for finder in get_finders() for name, storage in finder.list([]))
    for name, path in sorted(files):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()

"""Restores a backup of any release.

The rows first go into a scratch SQLite file at the backup's own schema, which is then migrated. So the whole file is
checked before the site's database is touched, and that is then replaced in one transaction.
"""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.apps import apps
from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import IntegrityError, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from tqdm import tqdm

from dicesite.alerts.reminders import forget_what_was_due
from dicesite.serving.preparation import migrate, prepare_database
from games.dice_path.models import Board
from games.locks import lock_table
from games.players.models import Player

from . import archive, rows

SCRATCH = "scratch"


def restore(file: IO[bytes], name: str, replace: bool) -> None:
    with _scratch_database():
        _unpack(file, name)
        migrate()
        count = sum(1 + model._base_manager.using(SCRATCH).count() for model in rows.kept_models(apps))
        with transaction.atomic():
            _empty_the_site(replace)
            rows.load(apps, connection.alias, _shown(rows.dump(apps, SCRATCH), "Restoring", count))
            _execute(connection.ops.sequence_reset_sql(no_style(), rows.kept_models(apps)))
            forget_what_was_due()
    cache.clear()
    prepare_database()


def _shown(lines: Iterable[archive.Line], stage: str, count: int | None = None) -> Iterable[archive.Line]:
    return tqdm(lines, desc=stage, total=count, unit="row", unit_scale=True, disable=None, leave=False)


def _unpack(file: IO[bytes], name: str) -> None:
    migrations, lines = archive.read(file, name)
    executor = MigrationExecutor(connections[SCRATCH])
    if not set(migrations) <= set(executor.loader.graph.nodes):
        raise archive.ArchiveError(f"{name} was made by a later version of dicesite. Upgrade first.")
    executor.migrate(list(dict(migrations).items()))
    try:
        with transaction.atomic(SCRATCH):
            rows.load(executor.loader.project_state(migrations).apps, SCRATCH, _shown(lines, "Checking"))
    except (IntegrityError, LookupError, TypeError, ValueError, ValidationError) as error:
        raise archive.ArchiveError(f"{name} is damaged ({error}).") from error
    executor = MigrationExecutor(connections[SCRATCH])
    executor.migrate(executor.loader.graph.leaf_nodes())


def _empty_the_site(replace: bool) -> None:
    tables = [model._meta.db_table for model in rows.kept_models(apps)]
    lock_table(Player)
    if not replace and (Player.objects.exists() or Board.objects.by_players().exists()):
        raise archive.ArchiveError("This site has players already. Add --replace to erase it and restore the backup.")
    _execute([f"DELETE FROM {connection.ops.quote_name(table)}" for table in tables])


def _execute(statements: list[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)


@contextmanager
def _scratch_database() -> Iterator[None]:
    with tempfile.TemporaryDirectory(dir=settings.DATA_FOLDER) as folder:
        sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": Path(folder, "scratch.sqlite3")}
        options = {"init_command": "PRAGMA synchronous=OFF"}
        connections.settings[SCRATCH] = {**connection.settings_dict, **sqlite, "OPTIONS": options}
        try:
            yield
        finally:
            connections[SCRATCH].close()
            del connections[SCRATCH], connections.settings[SCRATCH]

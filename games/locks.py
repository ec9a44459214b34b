"""The two PostgreSQL locks that the ORM cannot ask for. Both last until the transaction ends.

SQLite needs neither, since a transaction there holds the whole database.
"""

import zlib

from django.db import connection
from django.db.models import Model


def take_turns(name: str) -> None:
    """Waits for any other transaction that has given the same name."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%(key)s)", {"key": zlib.crc32(name.encode())})


def lock_table(model: type[Model]) -> None:
    """Others can still read it."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {model._meta.db_table} IN EXCLUSIVE MODE")

"""Moves every stored row between a database and the lines of a backup."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Any

from django.apps.registry import Apps
from django.db import connections
from django.db.models import Field, Model

from games.players.sessions import SessionStore

from .archive import Line

# These describe running processes, not the site. Release 2 kept its presses in the site's own app.
LEFT_OUT = {
    "dicesite.incident",
    "dicesite.keyfingerprint",
    "dicesite.mail",
    "dicesite.press",
    "editor.heartbeat",
    "players.press",
    "players.tally",
}
_BATCH = 2000
_SESSION = "session_data"


def kept_models(apps: Apps) -> list[type[Model]]:
    return [model for model in apps.get_models(include_auto_created=True) if model._meta.label_lower not in LEFT_OUT]


def dump(apps: Apps, database: str) -> Iterator[Line]:
    for model in kept_models(apps):
        names = [field.attname for field in model._meta.concrete_fields]
        yield {"model": model._meta.label_lower, "fields": names}
        for row in model._base_manager.using(database).order_by("pk").values_list(*names).iterator(_BATCH):
            values = list(row)
            if _SESSION in names:
                values[names.index(_SESSION)] = SessionStore().decode(values[names.index(_SESSION)])
            yield values


def load(apps: Apps, database: str, lines: Iterable[Line]) -> None:
    """Call inside a transaction, so that foreign keys are checked only once every table is in."""
    inserter = None
    for is_heading, group in groupby(lines, lambda line: isinstance(line, dict)):
        if is_heading:
            *_, inserter = (_Inserter(apps, database, heading) for heading in group)
        elif not inserter:
            raise ValueError("a row comes before any table")
        else:
            while batch := list(islice(group, _BATCH)):
                inserter.insert(batch)


class _Inserter:
    """Inserts one table's rows. Making a model of each, for `bulk_create`, takes five times as long."""

    def __init__(self, apps: Apps, database: str, heading: Any) -> None:
        self._connection = connection = connections[database]
        options = apps.get_model(heading["model"])._meta
        by_name = {field.attname: field for field in options.concrete_fields}
        self._fields = [by_name[name] for name in heading["fields"]]
        columns = ", ".join(connection.ops.quote_name(str(field.column)) for field in self._fields)
        places = ", ".join("%s" for _ in self._fields)
        self._statement = f"INSERT INTO {connection.ops.quote_name(options.db_table)} ({columns}) VALUES ({places})"

    def insert(self, rows: list[Line]) -> None:
        columns = zip(self._fields, zip(*rows, strict=True), strict=True)
        prepared = [self._prepared(field, values) for field, values in columns]
        with self._connection.cursor() as cursor:
            cursor.executemany(self._statement, list(zip(*prepared, strict=True)))

    def _prepared(self, field: Field[Any, Any], values: Iterable[Any]) -> list[Any]:
        if field.attname == _SESSION:
            values = map(SessionStore().encode, values)
        return [field.get_db_prep_save(value, self._connection) for value in values]

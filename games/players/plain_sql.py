"""Plain SQL for the few statements that every move runs. The ORM takes longer to build each than to run it."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Model

Row = TypeVar("Row", bound=Model)


class Columns(Generic[Row]):
    """Names a model's columns for a SELECT, and makes the model from their values."""

    def __init__(self, model: type[Row]) -> None:
        self.model, self.table = model, model._meta.db_table
        fields = model._meta.concrete_fields
        self.sql = ", ".join(f'{self.table}."{field.column}"' for field in fields)
        self._names = [field.attname for field in fields]
        self._conversions: list[tuple[int, Callable[..., Any], object]] = [
            (at, convert, column)
            for at, column in enumerate(field.cached_col for field in fields)
            for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
        ]

    def read(self, row: Sequence[Any]) -> Row:
        values = list(row)
        for at, convert, column in self._conversions:
            values[at] = convert(values[at], column, connection)
        return self.model.from_db(DEFAULT_DB_ALIAS, self._names, values)


columns_of = cache(Columns)


def find(model: type[Row], where: str, *values: object, lock: bool = False) -> Row | None:
    """`lock` holds the row until the transaction ends. On SQLite, a transaction holds everything anyway."""
    locking = " FOR NO KEY UPDATE" * (lock and connection.features.has_select_for_no_key_update)
    columns: Columns[Row] = columns_of(model)
    row = first_row(f"SELECT {columns.sql} FROM {columns.table} WHERE {where}{locking}", *values)
    return columns.read(row) if row else None


def first_row(sql: str, *values: object) -> tuple[Any, ...]:
    """Empty where there is none."""
    with connection.cursor() as cursor:
        cursor.execute(sql, _adapted(values))
        rows = cursor.fetchall()
    return rows[0] if rows else ()


def changes_a_row(sql: str, *values: object) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(sql, _adapted(values))
        return bool(cursor.rowcount)


def _adapted(values: tuple[Any, ...]) -> list[Any]:
    return [connection.ops.adapt_datetimefield_value(each) if isinstance(each, datetime) else each for each in values]

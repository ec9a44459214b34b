"""Plain SQL for the few statements that every move runs. The ORM takes longer to build each than to run it."""

from datetime import datetime
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model

Row = TypeVar("Row", bound=Model)


def find(model: type[Row], where: str, *values: object) -> Row | None:
    return next(iter(model._base_manager.raw(f"SELECT * FROM {model._meta.db_table} WHERE {where}", values)), None)


def first_value(sql: str, *values: object) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(sql, _adapted(values))
        rows = cursor.fetchall()
    return rows[0][0] if rows else None


def changes_a_row(sql: str, *values: object) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(sql, _adapted(values))
        return bool(cursor.rowcount)


def _adapted(values: tuple[Any, ...]) -> list[Any]:
    return [connection.ops.adapt_datetimefield_value(each) if isinstance(each, datetime) else each for each in values]

"""Moves every stored row between a database and the lines of a backup."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.apps.registry import Apps
from django.db.models import Model

from games.players.sessions import SessionStore

from .archive import Line

# These describe running processes, not the site.
LEFT_OUT = {"dicesite.keyfingerprint", "dicesite.press", "editor.heartbeat", "players.tally"}
_BATCH = 2000


def kept_models(apps: Apps) -> list[type[Model]]:
    return [model for model in apps.get_models(include_auto_created=True) if model._meta.label_lower not in LEFT_OUT]


def dump(apps: Apps, database: str) -> Iterator[Line]:
    for model in kept_models(apps):
        names = [field.attname for field in model._meta.concrete_fields]
        yield {"model": model._meta.label_lower, "fields": names}
        for row in model._base_manager.using(database).order_by("pk").values_list(*names).iterator(_BATCH):
            yield [_decoded(name, value) for name, value in zip(names, row, strict=True)]


def load(apps: Apps, database: str, lines: Iterable[Line]) -> None:
    """Call inside a transaction, so that foreign keys are checked only once every table is in."""
    batch: list[Model] = []
    for line in lines:
        if isinstance(line, dict):
            _insert(batch, database)
            model, names = apps.get_model(line["model"]), line["fields"]
        else:
            batch.append(model(**{name: _encoded(name, value) for name, value in zip(names, line, strict=True)}))
            if len(batch) == _BATCH:
                _insert(batch, database)
    _insert(batch, database)


def _insert(batch: list[Model], database: str) -> None:
    if batch:
        type(batch[0])._base_manager.using(database).bulk_create(batch)
        batch.clear()


def _decoded(name: str, value: Any) -> Any:
    return SessionStore().decode(value) if name == "session_data" else value


def _encoded(name: str, value: Any) -> Any:
    return SessionStore().encode(value) if name == "session_data" else value

"""Lists what this code offers to other programs. As a program, prints that list for a release's folder."""

import ast
import enum
import inspect
import json
import pkgutil
from importlib import import_module

import django
from django.apps import apps
from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver

OWN = ("dicesite", "editor", "games")
SITE_MODULES = ["dicesite.settings", "dicesite.urls", "dicesite.wsgi", "dicesite.celery", "dicesite.cli"]


def offered():
    """Maps each name to its parameters, or to None where it is not called."""
    found = {}
    for module in _public_modules():
        for name in _names_in(module):
            found |= _described(f"{module.__name__}:{name}", getattr(module, name))
    return found | dict.fromkeys([*_tasks(), *_commands(), *_routes(get_resolver())])


def accepts(new, old):
    """Whether every call that fitted the old parameters fits the new."""
    if old is None or new is None:
        return old is None
    by_name = {name: (place, kind, optional) for place, (name, kind, optional) in enumerate(new)}
    for place, (name, kind, optional) in enumerate(old):
        if name not in by_name:
            return False
        new_place, new_kind, still_optional = by_name.pop(name)
        moved = kind.startswith("POSITIONAL") and new_place != place
        if moved or new_kind != kind or (optional and not still_optional):
            return False
    return all(optional for _, _, optional in by_name.values())


def _public_modules():
    models = [app.models_module for app in apps.get_app_configs() if app.models_module and app.name.startswith(OWN)]
    for top in [import_module("games.engines"), *models, *map(import_module, SITE_MODULES)]:
        yield top
        for found in pkgutil.walk_packages(getattr(top, "__path__", []), f"{top.__name__}."):
            yield import_module(found.name)


def _names_in(module):
    """What the module defines or lists in `__all__`. What it merely imports is not on offer."""
    names = set(getattr(module, "__all__", []))
    for statement in ast.parse(inspect.getsource(module)).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names.add(statement.name)
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            assigned = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            names |= {node.id for node in assigned if isinstance(node.ctx, ast.Store)}
    return sorted(name for name in names if not name.startswith("_") and hasattr(module, name))


def _described(label, thing):
    is_own_class = inspect.isclass(thing) and thing.__module__.startswith(OWN)
    found = {label: _parameters(thing) if is_own_class or inspect.isroutine(inspect.unwrap(thing)) else None}
    if is_own_class:
        for name in {*vars(thing), *getattr(thing, "__members__", ()), *getattr(thing, "__annotations__", ())}:
            if not name.startswith("_"):
                member = inspect.getattr_static(thing, name, None)
                function = getattr(member, "__func__", member)
                found[f"{label}.{name}"] = _parameters(function) if inspect.isfunction(function) else None
    return found


def _parameters(function):
    if isinstance(function, enum.EnumType):  # its signature is Python's, and differs between versions
        return None
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # an exception that takes whatever its base takes
        return None
    return [
        [each.name, each.kind.name, each.default is not each.empty or each.kind.name.startswith("VAR")]
        for each in parameters
    ]


def _tasks():
    celery = import_module("dicesite.celery").app
    celery.loader.import_default_modules()
    return [f"task {name}" for name in celery.tasks if not name.startswith("celery.")]


def _commands():
    for name, app in get_commands().items():
        if app.startswith(OWN):
            for action in load_command_class(app, name).create_parser("dicesite", name)._actions:
                yield from (f"command {name} {flag}" for flag in action.option_strings or [action.dest])


def _routes(resolver, prefix=""):
    for each in resolver.url_patterns:
        if not isinstance(each, URLResolver):
            yield f"route /{prefix}{each.pattern}"
        elif each.namespace != "admin" and "allauth" not in str(each.urlconf_name):
            yield from _routes(each, f"{prefix}{each.pattern}")


if __name__ == "__main__":
    django.setup()
    lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in sorted(offered().items()))
    print("{", ",\n".join(lines), "}", sep="\n")

"""Lets groups hear what happens to their sets."""

from importlib import import_module

from django.apps import AppConfig


class GroupsConfig(AppConfig):
    name = "editor.groups"

    def ready(self) -> None:
        import_module("editor.groups.services.lessons")

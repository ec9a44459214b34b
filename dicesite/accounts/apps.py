"""Registers the accounts app."""

from importlib import import_module

from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "dicesite.accounts"

    def ready(self) -> None:
        import_module("dicesite.accounts.signals")

"""Registers the site's own app."""

from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "dicesite"

    def ready(self) -> None:
        # Shared tasks bind to the Celery app when it is imported.
        import_module("dicesite.celery")
        import_module("dicesite.checks")
        import_module("dicesite.accounts.addresses")
        import_module("dicesite.accounts.guests")
        import_module("dicesite.alerts.browsers")
        import_module("dicesite.incidents").watch_the_log()

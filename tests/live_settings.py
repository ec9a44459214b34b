"""The real settings, for a site that a test starts: on the tests' date, with seeded boards and none made ahead."""

from importlib import import_module

from django.apps import AppConfig

from dicesite.settings import *  # noqa: F403
from dicesite.settings import INSTALLED_APPS
from tests import clock, prepared

INSTALLED_APPS += ["tests.live_settings.Seeded"]
clock.travel().start()


class Seeded(AppConfig):
    name = "tests"

    def ready(self):
        prepared.seed_the_generators(setattr)
        import_module("games.dice_path.services.daily").DAYS_AHEAD = 0
        import_module("games.dice_path.services.stock").SPARE = 0

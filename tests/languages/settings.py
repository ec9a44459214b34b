"""For a live site that also speaks the generated language. Its dice are seeded, since they decide what pages say."""

import os
import random
from importlib import import_module
from types import SimpleNamespace

from django.apps import AppConfig

from tests.languages.pseudo import CODE
from tests.live_settings import *  # noqa: F403
from tests.live_settings import INSTALLED_APPS, LANGUAGES, LOCALE_PATHS

INSTALLED_APPS += ["tests.languages.settings.SeededDice"]
LANGUAGES += [(CODE, "Generated")]
LOCALE_PATHS += [os.environ["GENERATED_LOCALE"]]


class SeededDice(AppConfig):
    name = "tests.languages"

    def ready(self):
        chance = random.Random(0)
        seeded = SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex())
        import_module("games.five_dice.models.game").secrets = seeded

"""The real settings, with solves, hints and passwords that stall while a file named `stall` is in the data folder."""

import os
import time
from importlib import import_module

from django.apps import AppConfig
from django.contrib.auth.hashers import MD5PasswordHasher

from tests.live_settings import *  # noqa: F403
from tests.live_settings import DATA_FOLDER, INSTALLED_APPS

INSTALLED_APPS += ["tests.faults.stalling.Stalling"]


REQUEST_BODY_SECONDS = 2
PASSWORD_HASHERS = ["tests.faults.stalling.Hasher"]


def stall():
    while (DATA_FOLDER / "stall").exists():
        time.sleep(0.02)


class Hasher(MD5PasswordHasher):
    def encode(self, password, salt):
        stall()
        return super().encode(password, salt)


class Stalling(AppConfig):
    name = "tests.faults"

    def ready(self):
        import_module("editor.solving.jobs").TIME_LIMITS["par"] = 2
        answers = import_module("editor.solving.handlers").HANDLERS
        solve = answers["par"]

        def stalling(job):
            with (DATA_FOLDER / "solves").open("a") as solves:
                print(os.getpid(), file=solves)
            stall()
            solve(job)

        answers["par"] = stalling
        play = import_module("games.dice_path.views.play")
        hint_for = play.hint_for
        play.hint_for = lambda attempt: stall() or hint_for(attempt)

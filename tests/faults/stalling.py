"""The real settings, with a solver that stalls while a file named `stall` is in the data folder."""

import os
import time
from importlib import import_module

from django.apps import AppConfig

from dicesite.settings import *  # noqa: F403
from dicesite.settings import DATA_FOLDER, INSTALLED_APPS

INSTALLED_APPS += ["tests.faults.stalling.Stalling"]


class Stalling(AppConfig):
    name = "tests.faults"

    def ready(self):
        import_module("editor.solving.jobs").TIME_LIMITS["par"] = 2
        answers = import_module("editor.solving.handlers").HANDLERS
        solve = answers["par"]

        def stalling(job):
            with (DATA_FOLDER / "solves").open("a") as solves:
                print(os.getpid(), file=solves)
            while (DATA_FOLDER / "stall").exists():
                time.sleep(0.02)
            solve(job)

        answers["par"] = stalling

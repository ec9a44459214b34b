"""The `dicesite` command."""

import os
import sys
from importlib import import_module
from importlib.metadata import version

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

# These run without loading the site, so they start fast and need no database or secret key.
STANDALONE = {
    "solve": "games.dice_path",
    "generate": "games.dice_path",
    "advise": "games.five_dice",
    "simulate": "games.five_dice",
}


def main() -> None:
    arguments = ["dicesite", *sys.argv[1:]]
    name = arguments[1] if len(arguments) > 1 else ""
    if name in ("--version", "version"):
        print("dicesite", version("dicesite"))
        return
    if name in STANDALONE:
        # Django's bare defaults are enough for gettext to give its English.
        settings.configure(USE_I18N=False)
        load_command_class(STANDALONE[name], name).run_from_argv(arguments)
        return
    try:
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    execute_from_command_line(arguments)

"""The site: settings, addresses, accounts, tables and the commands that run it."""

import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dicesite.settings")

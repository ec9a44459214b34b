"""Finds the data folder, with or without Django's settings."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return Path(os.environ.get("DICESITE_DATA", "").strip() or user_data_path("dicesite")).expanduser().resolve()

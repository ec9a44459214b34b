"""Brings the database and the static files up to date with the code."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from filelock import FileLock

from games.dice_path.daily import todays_board
from games.dice_path.twelve import load_twelve


def prepare_database() -> None:
    with FileLock(settings.DATA_FOLDER / "prepare.lock"):
        call_command("migrate", interactive=False, verbosity=0)
        call_command("createcachetable", verbosity=0)
        load_twelve()
        todays_board()


def prepare_static_files() -> None:
    """Compressing takes seconds, so it is skipped while the sources are unchanged."""
    record, sources = Path(settings.STATIC_ROOT, ".sources"), _sources_hash()
    with FileLock(settings.DATA_FOLDER / "prepare.lock"):
        if not record.exists() or record.read_text() != sources:
            unused = ["htmax*", "htmx-4*", "htmx-2.js", "ext", "i18n", "xregexp.js", "jquery.js", "*.full.js"]
            call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=unused)
            record.write_text(sources)


def _sources_hash() -> str:
    digest = hashlib.sha256()
    paths = (storage.path(name) for finder in get_finders() for name, storage in finder.list([]))
    for path in sorted(paths):
        digest.update(path.encode() + Path(path).read_bytes())
    return digest.hexdigest()

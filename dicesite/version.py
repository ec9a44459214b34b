"""Tells one installed version of the site from another, so that no page mixes two."""

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings

import dicesite
import editor
import games

from .languages import catalogues


@cache
def site_version() -> str:
    """Of its files' contents, so that every machine with the same ones agrees."""
    code = [path for package in (dicesite, editor, games) for path in Path(package.__path__[0]).rglob("*.py")]
    folders = [*settings.TEMPLATES[0]["DIRS"], *settings.STATICFILES_DIRS]  # type: ignore[misc]
    assets = [path for folder in folders for path in Path(folder).rglob("*") if path.is_file()]
    contents = sorted(hashlib.sha256(path.read_bytes()).digest() for path in [*code, *assets])
    return hashlib.sha256(
        b"".join([settings.SITE_NAME.encode(), catalogues.fingerprint().encode(), *contents])
    ).hexdigest()[:12]

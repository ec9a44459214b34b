"""Retakes the README's screenshots on a scratch site."""

import os
import tempfile
from pathlib import Path

import django

from tests.browser.chromium import launched
from tests.live_site import ROOT, LiveSite

WANTED = ("home", "dice-path", "five-dice", "editor")

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.browser.tour import tour

    with tempfile.TemporaryDirectory() as scratch, LiveSite(Path(scratch), plain=True) as site, launched() as browser:
        page = browser.new_page(base_url=site.url, viewport={"width": 1120, "height": 700}, reduced_motion="reduce")
        for label in tour(page, "Example"):
            if label in WANTED:
                page.screenshot(path=ROOT / f"docs/{label}.png")

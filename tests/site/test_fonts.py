import datetime
from pathlib import Path

import pytest
import time_machine
from django.contrib.staticfiles import finders
from fontTools.ttLib import TTFont

from dicesite import fonts
from games.web.typefaces import SANS

TEXT = "fonts/figtree.woff2"


@pytest.fixture
def made(settings, tmp_path, monkeypatch):
    """The families that have been cut, in a new data folder."""
    settings.DATA_FOLDER, families = tmp_path, []
    monkeypatch.setattr(fonts, "latin_subset", lambda typeface: families.append(typeface.family) or b"font")
    return families


@pytest.mark.parametrize("name", fonts.FILES)
def test_a_font_is_woff2_with_latin_letters_and_its_licence(name):
    with TTFont(finders.find(name)) as font:
        assert font.flavor == "woff2"
        assert set("Azé×ßŁő’…−") <= set(map(chr, font.getBestCmap()))
        assert "Open Font License" in font["name"].getDebugName(13)


def test_a_font_made_on_another_day_is_the_same_file():
    first = Path(finders.find(TEXT)).read_bytes()
    with time_machine.travel(datetime.timedelta(days=1)):
        assert fonts.latin_subset(SANS) == first


def test_each_font_is_made_once(made):
    listed = [storage.path(name) for name, storage in fonts.FontFinder().list([])]
    assert [finders.find(name, find_all=True) for name in fonts.FILES] == [[path] for path in listed]
    assert made == ["Figtree", "Fraunces"]


def test_a_font_is_made_again_when_its_characters_change(made, monkeypatch):
    finders.find(TEXT)
    monkeypatch.setattr(fonts, "CHARACTERS", "abc")
    finders.find(TEXT)
    assert made == ["Figtree", "Figtree"]


def test_no_font_is_made_for_another_file_or_when_ignored(made):
    assert finders.find("fonts/other.woff2") is None
    assert not list(fonts.FontFinder().list(["*.woff2"]))
    assert not made


def test_debug_serves_a_font_without_collecting(settings, client):
    settings.DEBUG = True
    reply = client.get(f"/static/{TEXT}")
    assert (reply["Content-Type"], reply.getvalue()[:4]) == ("font/woff2", b"wOF2")

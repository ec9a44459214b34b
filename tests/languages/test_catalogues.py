"""The shipped translations. `make lint` also checks that they are up to date with the source."""

import gettext
import re
from collections import Counter

import polib
import pytest

from dicesite.languages import catalogues
from games.dice_path.words import titles
from games.engines.dice_path import shapes
from tests.languages import pseudo

SHIPPED = ["de", "es", "sv"]


def pairs(entry):
    if entry.msgid_plural:
        return [(entry.msgid, entry.msgstr_plural[0]), (entry.msgid_plural, entry.msgstr_plural[1])]
    return [(entry.msgid, entry.msgstr)]


def skeleton(text):
    """Placeholders and markup. A template trusts a translation, so a stray quote could end an attribute."""
    return set(re.findall(r"%\(\w+\)\w|\{\w+\}", text)), Counter(re.findall(r'<[^>]*>|["<>\n]', text))


@pytest.fixture(scope="module", params=SHIPPED)
def catalogue(request):
    return polib.pofile(catalogues.sources()[request.param])


def test_nothing_is_missing_unsure_or_left_over(catalogue):
    assert len(catalogue) > 2000
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []


def test_placeholders_and_markup_are_the_same_as_in_english(catalogue):
    texts = [pair for entry in catalogue for pair in pairs(entry)]
    assert [translated for english, translated in texts if skeleton(english) != skeleton(translated)] == []


@pytest.mark.parametrize("faulty", ["{Name} zieht", "<b>{name} zieht", '"{name}" zieht', "Sie zieht"])
def test_a_difference_would_be_noticed(faulty):
    assert skeleton("{name} zieht") == skeleton("{name} moves") != skeleton(faulty)


def test_every_shape_that_can_name_a_generated_board_is_listed_for_translators(catalogue):
    drawn = {shape.name for side in range(3, 8) for shape in shapes.shapes_for(side, side)}
    assert drawn <= set(shapes.names()) == {entry.msgid for entry in catalogue if entry.msgctxt == titles.SHAPE}


def test_no_trademark_is_used(catalogue):
    texts = [translated for entry in catalogue for _, translated in pairs(entry)]
    assert [text for text in texts if re.search("kniffel|yahtzee|yatzy", text, re.IGNORECASE)] == []


def test_the_generated_language_is_a_third_longer():
    english = "".join(entry.msgid for entry in polib.pofile(catalogues.sources()["de"]))
    plain = re.sub(r"<[^>]*>|%\(\w+\)\w|\{\w+\}", "", english)
    assert 1.28 < len(pseudo.translated(plain)) / len(plain) < 1.4


class TestALaterLanguage:
    @pytest.fixture(autouse=True)
    def danish(self, tmp_path, monkeypatch):
        (folder := tmp_path / "locale/da/LC_MESSAGES").mkdir(parents=True)
        (tmp_path / "locale/de").symlink_to(catalogues.SOURCES / "de")
        monkeypatch.setattr(catalogues, "SOURCES", tmp_path / "locale")
        (folder / "django.po").write_text(
            'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\nmsgid "Today"\nmsgstr "I dag"\n'
        )
        return folder / "django.po"

    def reader(self, data_folder):
        """With German behind it, as on a site whose default is German."""
        return gettext.translation("django", catalogues.compiled(data_folder), ["da", "de"])

    def test_is_offered_by_its_own_name(self):
        assert ("da", "Dansk") in catalogues.languages()

    def test_falls_back_to_english(self, tmp_path):
        danish = self.reader(tmp_path / "data")
        assert (danish.gettext("Today"), danish.gettext("Language")) == ("I dag", "Language")
        assert danish.ngettext("Streak: %(count)d day", "Streak: %(count)d days", 2) == "Streak: %(count)d days"

    def test_shows_a_correction_after_a_restart(self, tmp_path, danish):
        self.reader(tmp_path / "data")
        danish.write_text(danish.read_text().replace("I dag", "Idag"))
        assert self.reader(tmp_path / "data").gettext("Today") == "Idag"

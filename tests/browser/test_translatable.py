"""Tours every page in a generated language, on the narrowest phone."""

import re

import pytest
from playwright.sync_api import Locator, LocatorAssertions, Page

from tests.browser.chromium import PHONE, new_name
from tests.browser.reading import CUT_OFF, FURTHEST_RIGHT, TEXTS
from tests.browser.tour import tour
from tests.languages import pseudo
from tests.live_site import LiveSite

pytestmark = pytest.mark.journey
NARROW = PHONE | {"viewport": {"width": 320, "height": 640}, "locale": pseudo.CODE, "reduced_motion": "reduce"}
TYPED = r"W{17} \w{6}|Bob|Four gems"
NAMES = "dicesite|English|Deutsch|Español|Svenska|Generated"
ADDRESS, BROWSERS_OWN_DATE = r"\S+[/@]\S+", r"^[A-Z][a-z]{2} \d+ ·"
NOT_THE_SITES_WORDS = re.compile(f"{TYPED}|{NAMES}|{ADDRESS}|{BROWSERS_OWN_DATE}")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    settings = {"DJANGO_SETTINGS_MODULE": "tests.languages.settings"}
    with LiveSite(folder, GENERATED_LOCALE=str(pseudo.compiled(folder / "locale")), **settings) as running:
        yield running


@pytest.fixture(autouse=True)
def finding_by_english_words(monkeypatch):
    """The tour names what it presses in English."""

    def by_words(find):
        return lambda within, words, exact=False: find(within, pseudo.either(words, exact))

    def by_role(find):
        return lambda within, role, name=None, exact=False: find(within, role, name=name and pseudo.either(name, exact))

    for kind in (Page, Locator):
        monkeypatch.setattr(kind, "get_by_role", by_role(kind.get_by_role))
        monkeypatch.setattr(kind, "get_by_label", by_words(kind.get_by_label))
        monkeypatch.setattr(kind, "get_by_text", by_words(kind.get_by_text))
    monkeypatch.setattr(LocatorAssertions, "to_contain_text", by_words(LocatorAssertions.to_contain_text))


def faults_on(page):
    texts = (NOT_THE_SITES_WORDS.sub("", text) for text in page.evaluate(TEXTS))
    yield from (f"not marked: {text[:90]}" for text in texts if re.search("[aeiou]", text))
    yield from page.evaluate(CUT_OFF)
    if page.evaluate("document.documentElement.scrollWidth") > 320:
        yield f"scrolls sideways: {page.evaluate(FURTHEST_RIGHT)}"


def test_every_page_is_all_marked_and_fits_320_pixels_in_a_language_a_third_longer(visit):
    page, faults = visit("/", **NARROW), {}
    for label in tour(page, new_name("W" * 17)):
        page.wait_for_load_state()
        for fault in faults_on(page):
            faults.setdefault(fault, label)
    assert not faults, "\n".join(f"{label}: {fault}" for fault, label in faults.items())


def test_an_unmarked_word_and_a_clipped_one_would_be_noticed(visit):
    page = visit("/about/", **NARROW)
    assert list(faults_on(page)) == []
    page.locator("h1").evaluate("""(heading) => {
        heading.title = "Hello";
        Object.assign(heading.style, { width: "20px", overflow: "hidden", whiteSpace: "nowrap" });
    }""")
    assert [fault.partition(":")[0] for fault in faults_on(page)] == ["not marked", "cut off"]

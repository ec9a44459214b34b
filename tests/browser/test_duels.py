import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.chromium import PHONE, button, in_view, link, part
from tests.browser.five_dice import roll
from tests.live_site import LiveSite


@pytest.fixture
def site(tmp_path):
    """A new one, on which nobody's game is waiting."""
    with LiveSite(tmp_path, "--only=web") as running:
        yield running


def an_hour_passes(site):
    site.stop()
    site.environment["TEST_CLOCK_AHEAD"] = str(float(site.environment["TEST_CLOCK_AHEAD"]) + 3600)
    site.start()


def begin(visit, name, **options):
    page = visit("/accounts/signup/", **options)
    chromium.sign_up(page, name)
    page.goto("/five-dice/")
    button(page, "Duel now").click()
    return page


def play(page):
    """Gives each turn's first roll."""
    rolls = []
    for turn in range(13):
        roll(page)
        expect(page.locator(".scorecard [data-box] .s1 b")).to_have_count(turn)
        assert in_view(page, page.locator(".total .s1"))
        rolls.append(chromium.faces_on_table(page))
        chromium.fill_by_mouse(page)
    return rolls


def test_two_strangers_duel_an_hour_apart_and_both_see_the_result(site, visit):
    ada = begin(visit, "Ada")
    expect(ada.locator(".seats")).to_contain_text("Sharp (computer)")
    adas_rolls = play(ada)
    expect(ada.locator("h1")).to_have_text("Your game waits for a rival")

    an_hour_passes(site)
    bob = begin(visit, "Bob", **PHONE)
    expect(bob.locator(".seats")).to_contain_text("Ada")
    assert play(bob) == adas_rolls
    expect(bob.locator("h1")).to_have_text("You tied with Ada")
    expect(part(bob, "standing")).to_contain_text("rating 1500")

    ada.goto("/")
    link(ada, "News: 1 new").click()
    link(ada, "You tied with Bob").click()
    expect(part(ada, "better")).to_have_text("Luck aside, both played equally well.")
    expect(link(ada, "News")).to_be_visible()

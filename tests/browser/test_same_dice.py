import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests import clock
from tests.browser import chromium
from tests.browser.chromium import PHONE, button, in_view, link
from tests.browser.five_dice import play_badly, roll
from tests.live_site import LiveSite

pytestmark = pytest.mark.slow


def play(page, turns):
    """Gives each turn's first roll."""
    rolls = []
    for _ in range(turns):
        roll(page)
        rolls.append(chromium.faces_on_table(page))
        chromium.fill_by_mouse(page)
    return rolls


@pytest.fixture
def late_site(tmp_path):
    """A site whose clock says that it is an hour to midnight."""
    evening = clock.AHEAD + (clock.START.replace(hour=23) - timezone.now()).total_seconds()
    with LiveSite(tmp_path, TEST_CLOCK_AHEAD=str(evening)) as site:
        yield site


def pass_midnight(site):
    site.stop()
    site.environment["TEST_CLOCK_AHEAD"] = str(float(site.environment["TEST_CLOCK_AHEAD"]) + 2 * 3600)
    site.start()


@pytest.mark.journey
def test_two_players_have_todays_dice_across_midnight(late_site, visit):
    ada, bob = (visit("/five-dice/today/", base_url=late_site.url, **size) for size in ({}, PHONE))
    for page in (ada, bob):
        button(page, "Play today’s dice").click()
    expect(ada.locator("#coach")).to_be_hidden()
    adas_rolls, bobs_rolls = play(ada, 13), play(bob, 6)
    expect(ada.locator("[data-part=standing]")).to_have_text("Nobody else has finished yet.")
    assert button(ada, "Share result").get_attribute("data-copy").endswith(f"\n{late_site.url}/five-dice/today/")
    master = ada.locator("[data-part=master]").inner_text()
    link(ada, "Review").click()
    review = ada.url
    link(ada, "Fair dice").click()
    expect(ada.get_by_text("The secret is shown once the day")).to_be_visible()

    pass_midnight(late_site)
    bobs_rolls += play(bob, 1)
    bob.goto(review)
    expect(bob.locator(".position")).to_have_count(0)
    button(bob, "Resume at turn 8").click()
    assert bobs_rolls + play(bob, 6) == adas_rolls
    expect(bob.locator("[data-part=master]")).to_have_text(master)
    expect(bob.locator("[data-part=standing]")).to_contain_text("of 1 other player.")
    expect(bob.locator("[data-part=streak]")).to_have_text("Streak: 1 day")
    assert in_view(bob, button(bob, "Copy the link to send back"))
    ada.reload()
    expect(ada.get_by_text("The secret is shown once the day")).to_have_count(0)

    link(bob, "On to today’s dice").click()
    button(bob, "Play today’s dice").click()
    assert play(bob, 13) != adas_rolls
    expect(bob.locator("[data-part=streak]")).to_have_text("Streak: 2 days")
    assert in_view(bob, button(bob, "Share result"))


def test_a_friend_plays_the_dice_of_a_review_without_javascript(visit):
    play_badly(ada := visit("/"))
    link(ada, "Review").click()
    link(ada, "Play these dice").click()
    score = ada.locator("h1").inner_text().split()[-1]
    bob = visit(ada.locator("[data-part=link]").inner_text(), java_script_enabled=False, **PHONE)
    expect(bob.locator("h1")).to_have_text(f"Guest scored {score}")
    button(bob, "Play these dice").click()
    for _ in range(13):
        for left in (2, 1, 0):
            bob.locator("#roll").click()
            expect(bob.locator("[data-part=rolls-left]")).to_have_text(f"{left} left")
        with bob.expect_navigation():
            bob.locator(".offer").first.click()
    expect(bob.locator(".scorecard .total .s1")).to_have_text(score)
    expect(bob.locator("#parting")).to_contain_text("until this roll, in turn 1")
    expect(bob.locator("#parting .option").first).to_contain_text("You: Roll all five")
    expect(bob.locator("section:has(.chart) .rounds tbody tr")).to_have_count(13)
    heading, card = (each.bounding_box() for each in (bob.get_by_text("Both cards"), bob.locator(".scorecard")))
    assert (heading["x"], heading["width"]) == (card["x"], card["width"])

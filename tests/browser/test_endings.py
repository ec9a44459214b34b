"""How a celebration looks, moves and is spoken."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, SIDEWAYS, after_win, by_arrows, in_view, saved, unlock
from tests.moves import best_route, longer

pytestmark = pytest.mark.slow

PLACES = """() => [...document.querySelectorAll(".board, .die, .win, .win .button, .path-title, #path")]
    .map((each) => each.getBoundingClientRect().toJSON())"""


def at_the_end_of_a_chapter(visit, **options):
    page = visit("/path/1/", **options)
    unlock(page, map(best_route, (1, 2)))
    page.goto("/path/3/")
    saved(page)
    return page


@pytest.mark.parametrize("extra", [0, 2], ids=["at par", "over par"])
@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_celebration_fits_a_phone_is_spoken_and_moves_nothing(visit, size, extra):
    page, held = at_the_end_of_a_chapter(visit, reduced_motion="reduce", **size), []
    *rolls, last = longer(best_route(3), extra)
    by_arrows(page, rolls)
    saved(page)
    page.route("**/path/3/", lambda route: held.append(route))
    with page.expect_request("**/path/3/"):
        by_arrows(page, last)
    page.wait_for_timeout(500)
    before = page.evaluate(PLACES)
    held[0].continue_()
    expect(page.locator("[aria-live] .celebration")).to_contain_text("Faces complete")
    expect(page.locator(".celebration")).to_have_css("display", "flex")
    assert page.evaluate(PLACES) == before
    assert in_view(page, page.locator(".celebration-words"))
    assert page.evaluate("document.getAnimations().length") == 0
    expect(page.locator(".streamer").first).to_have_css("opacity", "0")


def test_confetti_takes_no_taps_and_playing_again_clears_the_celebration(visit):
    page = at_the_end_of_a_chapter(visit, **PHONE)
    by_arrows(page, best_route(3))
    expect(page.locator(".confetti")).to_have_css("pointer-events", "none")
    after_win(page, "Play again")
    expect(page.locator(".celebration")).to_have_count(0)
    expect(page.locator(".board")).to_have_css("opacity", "1")

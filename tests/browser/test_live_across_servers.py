"""Three browsers play a whole game and a rematch, on two web servers, through a dropped line and a killed server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, button, part, settled, sign_up
from tests.live_site import LiveSite
from tests.services import site_database

pytestmark = [pytest.mark.slow, pytest.mark.journey]


@pytest.fixture
def servers(tmp_path, postgres):
    shared = {"DATABASE_URL": site_database(postgres.url), "SECRET_KEY": "shared by both", "WEB_CONCURRENCY": "1"}
    with (
        LiveSite(tmp_path / "a", "--only=web", **shared) as first,
        LiveSite(tmp_path / "b", "--only=web", **shared) as second,
    ):
        yield first, second


def take_turn(page):
    expect(page).to_have_title(re.compile("^Your turn"))
    if page.locator(".watching").count():
        page.keyboard.press("Escape")
    page.locator("#roll").press("Enter")
    expect(page.locator(".offer").first).to_be_visible()
    page.locator(".offer:not(.zero), .scorecard:not(:has(.offer:not(.zero))) .offer").first.press("Enter")
    settled(page)
    if page.locator("#confirm").count():
        page.locator("#confirm").press("Enter")
    expect(page).not_to_have_title(re.compile("^Your turn"))


def totals(page):
    return part(page, "total").all_inner_texts()


def test_a_whole_game_and_a_rematch(servers, visit):
    first, second = servers
    ada = visit("/accounts/signup/?next=/five-dice/", base_url=first.url)
    sign_up(ada, "Ada")
    button(ada, "Play with friends now").click()
    address = part(ada, "link").inner_text().removeprefix(first.url)
    bob = visit(f"/accounts/signup/?next={address}", base_url=second.url)
    sign_up(bob, "Bob")
    button(bob, "Join the game").click()
    expect(ada.locator(".roster li")).to_have_count(2)
    cleo = visit(address, base_url=second.url, **PHONE)
    cleo.get_by_label("Your name").fill("Cleo")
    button(cleo, "Join the game").tap()
    expect(ada.locator(".presence.here")).to_have_count(3)
    button(ada, "Start the game").click()

    for turn in range(13):
        if turn == 3:
            cleo.context.set_offline(True)
        if turn == 6:
            for process in second.processes("granian"):
                process.kill()
        take_turn(ada)
        take_turn(bob)
        if turn == 3:
            expect(cleo.get_by_text("Reconnecting")).to_be_visible()
            cleo.context.set_offline(False)
        take_turn(cleo)
    for page in (ada, bob, cleo):
        expect(page.locator(".placings tbody tr")).to_have_count(3)
        expect(page.locator("#verdict")).to_be_visible()
    assert totals(ada) == totals(bob) == totals(cleo)
    assert "The web server stopped" in second.log.read_text()

    button(cleo, "Rematch").tap()
    for page in (ada, bob, cleo):
        expect(page.locator(".seat .name")).to_have_text(["Bob", "Cleo", "Ada"])
    for _ in range(13):
        for page in (bob, cleo, ada):
            take_turn(page)
    expect(bob.locator("#verdict")).to_be_visible()

"""With the service worker, and a server that is really stopped."""

import pytest
from playwright.sync_api import expect

from games.engines.dice_path import solve
from tests.browser import chromium, pad
from tests.browser.chromium import PHONE, after_win, button, by_arrows, link, part, saved
from tests.browser.five_dice import roll
from tests.browser.routes import puzzle_on
from tests.live_site import LiveSite, eventually
from tests.moves import best_route

IS_STORED = "async () => Boolean(navigator.serviceWorker.controller && await caches.match('/'))"
IS_STORED_IN_GERMAN = """async () => (await (await caches.match("/path/2/"))?.text())?.includes('lang="de"')"""
HAS_THE_DAILY = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).some(({ url }) => url.includes("/daily/"));
}"""


@pytest.fixture
def site(tmp_path):
    with LiveSite(tmp_path, "--only=web") as running:
        yield running


@pytest.fixture
def page(visit):
    """Of an account that has finished board 1."""
    page = visit("/accounts/signup/", service_workers="allow", reduced_motion="reduce", **PHONE)
    chromium.sign_up(page, "Zelda")
    page.goto("/daily/")
    page.goto("/path/1/")
    assert not page.context.service_workers
    win(page, best_route(1))
    eventually(lambda: page.evaluate(IS_STORED))
    return page


def win(page, route):
    saved(page)
    by_arrows(page, route)
    expect(part(page, "finish")).to_have_text(f"Finished in {len(route)} rolls")


def afresh(page, address="/"):
    page, old = page.context.new_page(), page
    old.close()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(address)
    return page


def finishes(page):
    rows = page.request.get("/accounts/everything.json").json()["dice_path"]
    return {row["address"]: row["stars"] for row in rows if row["stars"]}


def test_the_stored_site_changes_language_with_its_reader(site, page):
    page.goto("/settings/")
    page.get_by_label("Deutsch").check()
    button(page, "Save").click()
    eventually(lambda: page.locator("html").get_attribute("lang") == "de")
    expect(page.locator("#account")).to_have_text("Zelda")
    eventually(lambda: page.evaluate(IS_STORED_IN_GERMAN))
    site.stop()
    page = afresh(page, "/path/2/")
    saved(page)
    by_arrows(page, best_route(2))
    expect(part(page, "finish")).to_contain_text(f"{len(best_route(2))} Zügen")


def test_three_boards_and_a_game_on_the_pad_with_the_server_stopped(site, page):
    eventually(lambda: page.evaluate(HAS_THE_DAILY))
    site.stop()
    page = afresh(page)
    expect(page.locator("a.board-card:not([href])").first).to_contain_text("3.")
    page.locator("[href='/path/2/']").click()
    for number in (2, 3, 4):
        page.wait_for_url(f"**/path/{number}/")
        win(page, best_route(number))
        after_win(page, "Next board")
    page.wait_for_url("**/path/5/")
    saved(page)
    by_arrows(page, best_route(5)[:3])
    button(page, "Hint").click()
    expect(part(page, "message")).to_contain_text("cannot be reached")
    page.goto("/path/7/")
    expect(page.locator("#offline .stars .won")).to_have_count(12)
    link(page, "Today’s board").click()
    page.wait_for_url("**/daily/*/")
    daily = page.url.removeprefix(site.url)
    win(page, solve(puzzle_on(page)).route)
    page.goto("/scores/")
    expect(part(page, "needs-server")).to_be_visible()
    assert "Zelda" not in page.content()

    link(page, "Score pad").click()
    pad.begin(page, ["Ada", "Bob"])
    pad.enter(page, "sixes", 24)
    pad.enter(page, "sixes", 18, player=1)
    pad.fill_the_rest(page, 2)
    expect(part(page, "says")).to_contain_text("Ada wins with 30!")
    pad.enter(page, "sixes", 12)
    expect(part(page, "says")).to_contain_text("Bob wins with 24!")

    sent = []
    page.context.on(
        "response",
        lambda reply: (
            "accepted" in reply.headers.get("outbox-receipt", "")
            and reply.status == 200
            and sent.append(reply.url.removeprefix(site.url))
        ),
    )
    site.start()
    eventually(lambda: page.evaluate("!Object.keys(localStorage).some((key) => key.includes('outbox'))"))
    assert sent == ["/path/2/", "/path/3/", "/path/4/", daily]
    assert finishes(page) == dict.fromkeys(["/path/1/", *sent], 3)
    page.goto("/path/5/")
    expect(page.locator("#account")).to_have_text("Zelda")
    expect(part(page, "rolls")).to_have_text("3")
    page.goto("/five-dice/pad/#games")
    expect(page.locator(".pad-wins div")).to_have_text(["Bob1", "Ada0"])


def test_after_signing_out_none_of_their_progress_shows_even_if_no_page_has_loaded_since(site, page):
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    page.request.post("/accounts/logout/", headers={"X-CSRFToken": token}, max_redirects=0)
    site.stop()
    page = afresh(page, "/path/2/")
    expect(page.locator("#offline a.board-card:not([href])").first).to_contain_text("2.")
    expect(page.locator(".stars .won")).to_have_count(0)
    expect(page.locator("[data-part=locked]")).to_be_visible()
    page.goto("/accounts/logout/")
    expect(page.get_by_role("alert")).to_contain_text("Nobody has been signed in or out")


def test_an_upgrade_under_an_open_page_loses_no_move_and_mixes_no_versions(site, page):
    page.goto("/five-dice/")
    button(page, "Play solo").click()
    roll(page)
    site.stop()
    site.environment["SITE_NAME"] = "Upgraded"  # which is part of its version
    site.start()
    page.locator("#roll").click()
    expect(page.locator(".brand")).to_have_text("Upgraded")
    expect(part(page, "rolls-left")).to_have_text("1 left")
    is_new = "caches.match('/').then((stored) => stored.text()).then((text) => text.includes('Upgraded'))"
    eventually(lambda: page.evaluate(is_new))
    assert len(page.evaluate("caches.keys()")) == 1
    site.stop()
    page = afresh(page, "/path/2/")
    expect(page.locator(".brand")).to_have_text("Upgraded")
    win(page, best_route(2))

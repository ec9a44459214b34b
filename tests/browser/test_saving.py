"""A second tap, a second tab, a lost connection and midnight."""

import json
import re

import pytest
from playwright.sync_api import expect

from games.engines import dice_path
from tests.browser import chromium
from tests.browser.chromium import PHONE, button, by_arrows, cell, draft_saved, link, new_name, part, saved
from tests.browser.network import Gate
from tests.browser.routes import puzzle_on
from tests.moves import best_route

ROUTE = best_route(1)


@pytest.fixture
def page(visit):
    page = visit("/path/1/", reduced_motion="reduce")
    saved(page)
    return page


def post(page, address, /, status=302, **form):
    """As another tab of the same browser would."""
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    reply = page.request.post(address, form=form, headers={"X-CSRFToken": token}, max_redirects=0)
    assert reply.status == status
    return reply.headers.get("location")


def sign_up(page):
    post(page, "/accounts/signup/", username=(name := new_name()), password1=chromium.PASSWORD)
    return name


def stars(page):
    return [row["stars"] for row in page.request.get("/accounts/everything.json").json()["dice_path"]]


def test_a_pressed_button_shows_that_it_waits_and_takes_no_second_press(visit):
    page = visit("/editor/")
    press_twice = """() => {
        const form = document.querySelector("[action='/editor/blank/']"), sent = [];
        addEventListener("submit", (event) => { sent.push(!event.defaultPrevented); event.preventDefault(); });
        for (const _ of "12") form.querySelector("button").click();
        return [sent, form.ariaBusy, getComputedStyle(form.querySelector("button")).cursor];
    }"""
    assert page.evaluate(press_twice) == [[True, False], "true", "progress"]


def test_a_form_that_was_open_during_a_sign_in_works(visit):
    page = visit("/editor/")
    sign_up(page)
    button(page, "Draw a new board").click()
    draft_saved(page)


@pytest.mark.parametrize("status", [200, 404])
def test_a_win_outlasts_an_answer_that_is_not_the_sites_and_a_reload_shows_it(page, status):
    saves = Gate(page, "**/path/1/")
    saved(page)
    saves.treat = lambda route: route.fulfill(status=status) if route.request.method == "POST" else route.continue_()
    by_arrows(page, ROUTE)
    expect(part(page, "unsaved")).to_be_visible()
    page.reload()
    expect(part(page, "finish")).to_have_text(f"Finished in {len(ROUTE)} rolls")
    saves.open()
    page.evaluate("dispatchEvent(new Event('online'))")
    saved(page)
    assert page.request.get("/path/2/", max_redirects=0).status == 200


def test_a_win_is_kept_for_the_account_that_opened_the_board(page):
    first = sign_up(page)
    page.reload()
    saved(page)
    post(page, "/accounts/logout/")
    second = sign_up(page)
    by_arrows(page, ROUTE)
    expect(page.locator("#place")).to_contain_text(f"{second} is signed in now")
    expect(part(page, "unsaved")).to_contain_text(f"Kept for {first}")
    page.goto("/path/")
    assert stars(page) == []
    post(page, "/accounts/logout/")
    post(page, "/accounts/login/", login=first, password=chromium.PASSWORD)
    page.goto("/path/")
    expect(link(page, "Play board 2")).to_be_visible()


def test_an_offline_win_leaves_the_attempt_that_was_played_elsewhere_since(page):
    saves = Gate(page, "**/path/1/")
    page.clock.install()
    saved(page)
    saves.drop()
    by_arrows(page, ROUTE)
    expect(part(page, "unsaved")).to_be_visible()
    page.clock.fast_forward(60_000)
    post(page, "/path/1/", route=ROUTE[:2], page="laptop", status=204)
    saves.open()
    saved(page)
    page.goto("/path/1/")
    expect(part(page, "rolls")).to_have_text("2")
    expect(page.locator("#best-stars .stars")).to_have_accessible_name("3 of 3 stars")


def test_back_and_reload_after_a_win_show_the_result_and_the_way_on(page):
    by_arrows(page, ROUTE)
    chromium.after_win(page, "Next board")
    page.wait_for_url("/path/2/")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(link(page, "Next board")).to_be_visible()


def test_the_first_roll_and_a_win_are_sent_at_once_and_the_rest_after_a_pause(page):
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data_json["route"]))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    by_arrows(page, ROUTE[:1])
    saved(page)
    by_arrows(page, ROUTE[1:3])
    page.clock.run_for(3000)
    saved(page)
    by_arrows(page, ROUTE[3:])
    saved(page)
    assert sent == [ROUTE[:1], ROUTE[:3], ROUTE]


def test_undo_takes_back_a_restart(page):
    by_arrows(page, ROUTE[:3])
    for key in "ru":
        page.keyboard.press(key)
    expect(part(page, "rolls")).to_have_text("3")


def test_a_win_on_a_board_that_has_gone_says_so(page):
    saves = Gate(page, "**/path/1/")
    saved(page)
    saves.treat = lambda route: route.continue_(url=route.request.url.replace("/path/1/", "/boards/gone/"))
    by_arrows(page, ROUTE)
    expect(page.locator("#place")).to_contain_text("That board is gone")
    expect(part(page, "unsaved")).to_have_text("This cannot be saved.")


def test_what_the_first_release_left_in_the_browser_is_sent(page):
    left = {"address": "/path/1/", "values": {"route": ROUTE, "page": "a", "counter": 5}, "owner": "", "at": 0}
    page.evaluate(
        "([key, value]) => localStorage.setItem(key, value)", [f"dicesite win /path/1/ {ROUTE}", json.dumps(left)]
    )
    page.goto("/path/")
    expect(link(page, "Play board 2")).to_be_visible()


def test_midnight_on_an_open_daily_is_announced_in_view_and_a_reload_keeps_the_board(visit):
    page = visit("/daily/", **PHONE)
    page.clock.install()
    page.reload()
    saved(page)
    page.locator(".pad button:not(.blocked)").first.tap()
    expect(page).to_have_url(re.compile(r"/daily/\d{4}-"))
    page.clock.fast_forward("24:00:01")
    expect(page.get_by_text("This board still counts")).to_be_in_viewport()
    button(page, "Stay").tap()
    button(page, "Undo").tap()
    expect(part(page, "message")).not_to_contain_text("Today")
    page.clock.fast_forward("24:00:00")
    expect(page.locator(".notice.lasting")).to_contain_text("A new board is out")


def test_a_win_takes_the_midnight_notice_away(visit):
    page = visit("/daily/", **PHONE)
    page.clock.install()
    page.reload()
    saved(page)
    page.clock.fast_forward("24:00:01")
    expect(page.locator(".notice.lasting")).to_be_visible()
    by_arrows(page, dice_path.solve(puzzle_on(page)).route)
    expect(page.locator(".notice.lasting")).to_have_count(0)


def test_the_notice_of_a_lost_connection_goes_when_it_returns(visit):
    page = visit("/editor/")
    button(page, "Draw a new board").click()
    draft_saved(page)
    page.context.set_offline(True)
    cell(page, 1, 1).click()
    expect(page.locator(".notice")).to_contain_text("Not saved")
    page.context.set_offline(False)
    draft_saved(page)
    assert page.locator(".notice").count() == 0


@pytest.mark.parametrize(("action", "said"), [("delete", "deleted"), ("publish", "published")])
def test_a_drawing_whose_draft_went_in_another_tab_is_offered_a_new_one_after_a_reload(visit, action, said):
    page = visit("/editor/")
    sign_up(page)
    page.goto(draft := post(page, "/editor/", text="S . . . F\n. # # # ."))
    expect(part(page, "par")).to_be_visible()
    post(page, f"{draft}{action}/", layout="S . . . F\n. # # # .")
    cell(page, 0, 2).click()
    expect(part(page, "trouble")).to_contain_text(said)
    page.reload()
    expect(page.locator(".notice.lasting")).to_contain_text(said)
    button(page, "Save as a new draft").click()
    expect(cell(page, 0, 2)).to_have_attribute("data-mark", "#")
    draft_saved(page)


def test_a_drawing_left_in_conflict_is_offered_a_new_draft_once_its_own_is_deleted(visit):
    page = visit("/editor/")
    page.goto(draft := post(page, "/editor/", text="S . . . F\n. # # # ."))
    Gate(page, "**/solver/**").drop()  # or the page would catch up by itself
    draft_saved(page)
    version = json.loads(page.locator("#editor-setup").text_content())["version"]
    post(page, f"{draft}save/", layout="S . F", version=version)
    cell(page, 0, 2).click()
    expect(page.locator("#conflict")).to_be_visible()
    post(page, f"{draft}delete/")
    page.goto(draft)
    button(page, "Save as a new draft").click()
    expect(cell(page, 0, 2)).to_have_attribute("data-mark", "#")


def test_a_draft_that_this_tab_is_publishing_is_not_taken_for_another_tabs(page):
    sign_up(page)
    page.goto(post(page, "/editor/", text="title: Mine\nS . . F"))
    expect(part(page, "par")).to_have_text("3")

    def publish_and_stay(route):
        assert route.fetch(max_redirects=0).status == 302
        route.fulfill(status=204)

    # The editor stays on screen, as it does until a slow reply arrives.
    page.route("**/publish/", publish_and_stay)
    page.reload()
    button(page, "Publish…").click()
    page.get_by_label("By link only").check()
    with page.expect_response("**/publish/"):
        button(page, "Publish").click(no_wait_after=True)
    page.evaluate("""new Promise((heard) => {
        document.addEventListener("htmx:responseError", () => heard());
        dispatchEvent(new Event("focus"));
    })""")
    assert not page.evaluate("Object.keys(localStorage).filter((key) => key.includes('outbox'))")

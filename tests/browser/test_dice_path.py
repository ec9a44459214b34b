import pytest
from playwright.sync_api import expect

from tests.browser.chromium import (
    ARROWS,
    PHONE,
    after_win,
    button,
    by_arrows,
    by_pad,
    centre,
    import_text,
    in_view,
    link,
    new_name,
    part,
    saved,
    sign_up,
    unlock,
)
from tests.browser.network import Gate
from tests.moves import best_route, longer

ROUTE = best_route(1)


@pytest.fixture
def page(visit):
    page = visit("/path/1/")
    saved(page)
    return page


def test_rolls_do_not_wait_for_the_server_and_only_the_latest_route_follows(page):
    saves = Gate(page, "**/path/1/")
    saved(page)
    saves.hold()
    by_arrows(page, longer(ROUTE, 20)[:20])
    expect(part(page, "rolls")).to_have_text("20")
    saves.release(1)
    saves.release(2)
    saved(page)
    assert [len(each.request.post_data_json["route"]) for each in saves.held] == [1, 20]
    saves.open()
    page.reload()
    expect(part(page, "rolls")).to_have_text("20")


def test_keys_for_undo_redo_restart_and_hint(page):
    by_arrows(page, ROUTE[:3])
    for key, rolls in [("u", 2), ("Control+z", 1), ("y", 2), ("r", 0), ("y", 1)]:
        page.keyboard.press(key)
        expect(part(page, "rolls")).to_have_text(str(rolls))
    page.keyboard.press("h")
    expect(page.locator(".pad .hinted")).to_have_attribute("value", ROUTE[1])


def test_wasd_goes_by_position_on_a_french_keyboard(page):
    code, key = {"N": ("KeyW", "z"), "W": ("KeyA", "q"), "S": ("KeyS", "s"), "E": ("KeyD", "d")}[ROUTE[0]]
    page.dispatch_event("body", "keydown", {"code": code, "key": key})
    expect(page.locator("[name=route]")).to_have_value(ROUTE[0])


def test_a_refusal_is_explained(page):
    page.locator(".pad .blocked").first.click()
    expect(part(page, "message")).to_have_attribute("data-tone", "refusal")
    expect(part(page, "rolls")).to_have_text("0")


def test_a_key_still_held_at_a_win_does_nothing_on_the_next_board(page):
    by_arrows(page, ROUTE)
    held = ARROWS[best_route(2)[0]]
    page.keyboard.down(held)
    after_win(page, "Next board")
    page.wait_for_url("/path/2/")
    saved(page)
    page.keyboard.down(held)
    expect(part(page, "rolls")).to_have_text("0")
    page.keyboard.up(held)
    page.keyboard.press(held)
    expect(part(page, "rolls")).to_have_text("1")


def test_play_goes_on_offline_and_a_win_is_not_skipped_for_a_later_route(page):
    page.context.set_offline(True)
    by_arrows(page, ROUTE)
    expect(part(page, "unsaved")).to_be_visible()
    after_win(page, "Play again")
    by_arrows(page, ROUTE[:2])
    page.context.set_offline(False)
    saved(page)
    page.goto("/path/2/")
    expect(page).to_have_url("/path/2/")
    page.go_back()
    expect(part(page, "rolls")).to_have_text("2")


def test_an_offline_win_survives_closing_the_page(page):
    context = page.context
    context.set_offline(True)
    by_arrows(page, ROUTE)
    expect(part(page, "unsaved")).to_be_visible()
    page.close()
    context.set_offline(False)
    later = context.new_page()
    later.goto("/path/")
    expect(link(later, "Play board 2")).to_be_visible()


def test_playable_without_javascript(visit):
    page = visit("/path/1/", java_script_enabled=False)
    for count, roll in enumerate(ROUTE, 1):
        by_pad(page, roll)
        expect(part(page, "rolls")).to_have_text(str(count))
    expect(page.locator(".win .stars")).to_have_accessible_name("3 of 3 stars")


def test_the_largest_board_and_its_controls_fit_a_small_phone(visit):
    page = visit("/path/1/", **PHONE)
    unlock(page, map(best_route, range(1, 12)))
    page.goto("/path/12/")
    controls = page.locator(".controls button").all()
    assert all(in_view(page, each) for each in [page.locator(".board"), page.locator(".figures"), *controls])
    assert min(min(each.bounding_box()["width"], each.bounding_box()["height"]) for each in controls) >= 44


def test_on_a_phone_the_win_card_leaves_the_whole_board_in_view(visit):
    page = visit("/path/1/", **PHONE, reduced_motion="reduce")
    saved(page)
    by_arrows(page, ROUTE)
    expect(page.locator("#place")).to_contain_text("Your best")
    board = page.locator(".board").bounding_box()
    assert page.locator(".win").bounding_box()["y"] >= board["y"] + board["height"]


def test_a_stray_tap_on_the_pad_does_not_dismiss_a_win(visit):
    page = visit("/path/1/", **PHONE)
    saved(page)
    by_arrows(page, ROUTE[:-1])
    # With the clock stopped, the next tap follows the win at once however slow this machine is.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    page.touchscreen.tap(*centre(page.locator(f'.pad [value="{ROUTE[-1]}"]')))
    button(page, "Play again").tap()
    expect(part(page, "rolls")).to_have_text(str(len(ROUTE)))


def test_a_worse_finish_is_not_asked_for_a_star_that_is_held_already(page):
    by_arrows(page, ROUTE)
    page.keyboard.press("r")
    by_arrows(page, longer(ROUTE, 2))
    expect(part(page, "next-star")).to_have_text("Par is 5. Your best finish still stands.")


@pytest.mark.main
def test_a_win_updates_the_page_and_signing_up_from_its_card_comes_back_to_it(page):
    for route, stars in [(longer(ROUTE, 20), 1), (ROUTE, 3)]:
        page.keyboard.press("r")
        by_arrows(page, route)
        expect(page.locator(".path-title .stars")).to_have_accessible_name(f"{stars} of 3 stars")
        expect(page.locator("#best")).to_contain_text(f"Your best: {len(route)} rolls")
    after_win(page, "Sign up")
    sign_up(page, new_name())
    expect(page.locator("#place")).to_contain_text("on this board")
    expect(link(page, "Next board")).to_be_visible()


def test_redo_survives_a_reload(page):
    by_arrows(page, ROUTE[:2])
    page.keyboard.press("u")
    saved(page)
    page.reload()
    saved(page)
    page.keyboard.press("y")
    expect(part(page, "rolls")).to_have_text("2")


def test_a_lost_total_board_counts_the_undos_down(visit):
    page = visit("/editor/")
    import_text(page, "top: 1\nsouth: 3\ntotal: 24\nF . . S")
    link(page, "Test-play").click()
    saved(page)
    by_arrows(page, "WEWEWW")
    for key, said in [("h", "Undo 5 rolls"), ("u", "Undo 4 rolls"), *[("u", "Undo")] * 3, ("u", "can be won again")]:
        page.keyboard.press(key)
        expect(part(page, "message")).to_contain_text(said)

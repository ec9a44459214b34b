import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import (
    PHONE,
    SIDEWAYS,
    TABLET,
    button,
    centre,
    faces_on_table,
    fill_by_mouse,
    in_view,
    link,
    part,
    settled,
)
from tests.browser.five_dice import roll, start
from tests.live_site import LiveSite

pytestmark = pytest.mark.slow


@pytest.mark.journey
def test_a_whole_game_by_mouse_with_a_reload_and_a_restart_in_mid_turn(visit, tmp_path):
    with LiveSite(tmp_path, "--only=web") as site:
        page = start(visit, "Play the computer", base_url=site.url)
        for turn in range(13):
            roll(page)
            if turn == 3:
                page.locator(".hold").first.click()
                roll(page)
                dice = faces_on_table(page)
                site.stop()
                site.start()
                page.reload()
                assert faces_on_table(page) == dice
                expect(page.locator("#hold-1")).to_be_checked()
                expect(part(page, "rolls-left")).to_have_text("1 left")
            fill_by_mouse(page)
        expect(page.locator("#verdict")).to_contain_text(re.compile("win|tie"))
        score = part(page, "total").first.inner_text()
        link(page, "Review").click()
        expect(page.locator("h1")).to_contain_text(f"scored {score}")


@pytest.mark.journey
def test_a_whole_game_by_keyboard(visit):
    page = start(visit)
    for _ in range(13):
        for key in ["Space", "1", "2", "2", "r", "Space"]:
            page.keyboard.press(key)
            settled(page)
        expect(part(page, "rolls-left")).to_have_text("0 left")
        for key in ["Tab", "Tab", "Enter"]:
            page.keyboard.press(key)
        settled(page)
    expect(page.locator(".end")).to_contain_text("A personal best!")
    expect(page.locator("#spoken")).to_contain_text("You scored")
    page.keyboard.press("Enter")
    expect(page.locator(".lesson")).to_have_count(3)


def test_space_rolls_after_a_die_was_clicked_and_holding_sends_nothing(visit):
    page = start(visit)
    roll(page)
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data))
    page.locator(".hold").nth(2).click()
    page.keyboard.press("Space")
    expect(part(page, "rolls-left")).to_have_text("1 left")
    expect(page.locator("#hold-3")).to_be_checked()
    assert len(sent) == 1


def test_a_double_click_rolls_once_and_a_second_tab_catches_up(visit):
    page = start(visit)
    other = page.context.new_page()
    other.goto(page.url)
    page.locator("#roll").dblclick(delay=120)
    settled(page)
    roll(other)
    expect(part(other, "says")).to_contain_text("caught up")
    expect(part(other, "rolls-left")).to_have_text("2 left")
    assert faces_on_table(other) == faces_on_table(page)


@pytest.mark.main
def test_a_computers_turn_plays_out_before_its_score_shows(visit):
    page = start(visit, "Play the computer")
    roll(page)
    page.locator("#box-any").click()
    expect(part(page, "says")).to_have_text("Sharp is rolling.")
    expect(page.locator("tbody tr:not(.sum) .s1 b:visible")).to_have_count(0)
    expect(page.locator(".sum .s1")).to_have_text(["0/63", "0", "0"])
    expect(part(page, "says")).to_contain_text("Your roll.")
    expect(page.locator("tbody tr:not(.sum) .s1 b:visible")).to_have_count(1)
    expect(page.locator(".total .s1")).to_have_text(page.locator("tbody tr:not(.sum) .s1 b").inner_text())


def test_the_dice_roll_and_all_thirteen_boxes_fit_a_small_phone(visit):
    page = start(visit, "Play the computer", **PHONE)
    roll(page)
    wanted = page.locator(".hold, #roll, [data-box]").all()
    assert len(wanted) == 5 + 1 + 13
    assert all(in_view(page, each) and each.bounding_box()["height"] >= 44 for each in wanted)
    expect(page.locator("[data-box] th svg:visible")).to_have_count(13)
    expect(page.get_by_role("columnheader", name="You")).to_have_count(2)
    assert [page.locator(f"[data-box] .s{seat}:visible").count() for seat in (0, 1)] == [13, 13]
    expect(page.locator(".offer:visible")).to_have_count(13)


def test_playable_without_javascript(visit):
    page = start(visit, "Play the computer", java_script_enabled=False, reduced_motion="reduce")
    page.locator("#roll").click()
    page.locator(".hold").first.click()
    page.keyboard.press("Enter")
    page.locator("#roll").click()
    expect(part(page, "rolls-left")).to_have_text("1 left")
    expect(page.locator("#hold-1")).to_be_checked()
    page.locator("#box-any").click()
    expect(part(page, "says")).to_contain_text("Sharp put")


def test_space_answers_a_question_and_holds_survive_a_reload(visit):
    page = start(visit)
    roll(page)
    page.keyboard.press("2")
    page.reload()
    expect(page.locator("#hold-2")).to_be_checked()
    page.locator(".offer.zero").first.press("Enter")
    expect(button(page, "Go back")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.locator(".offer.zero").first).to_be_focused()
    expect(part(page, "rolls-left")).to_have_text("2 left")


@pytest.mark.parametrize(("opener", "opened"), [("#coach", ".sheet"), (".menu-button", "#menu")])
def test_the_tap_that_closes_a_question_or_the_menu_fills_no_box(visit, opener, opened):
    page = start(visit, **PHONE)
    roll(page)
    page.locator(opener).tap()
    expect(page.locator(opened)).to_be_visible()
    page.wait_for_timeout(500)  # so that the next tap is no double tap
    page.touchscreen.tap(*centre(page.locator("#box-twos")))
    expect(page.locator(opened)).to_be_hidden()
    settled(page)
    expect(part(page, "rolls-left")).to_have_text("2 left")
    page.locator("#box-any").press("Enter")
    expect(part(page, "says")).to_contain_text("in Any.")


def test_focus_never_goes_to_a_box_under_a_question(visit):
    page = start(visit)
    roll(page)
    page.locator("#coach").press("Enter")
    expect(button(page, "Go back")).to_be_focused()
    for _ in range(3):
        page.keyboard.press("Tab")
    expect(link(page, "Fair dice")).to_be_focused()


def test_six_people_on_a_tablet_get_boxes_large_enough_to_tap(visit):
    page = visit("/five-dice/", **TABLET)
    page.get_by_text("Pass one device around").tap()
    for number in range(1, 7):
        page.locator(f"[name=person{number}]").fill(f"Player {number}")
    page.locator("[name=person6]").press("Enter")
    roll(page)
    rows = page.locator("[data-box]").all()
    assert [in_view(page, row) and row.bounding_box()["height"] >= 44 for row in rows] == [True] * 13


def test_held_sideways_the_dice_are_large_enough_and_coaching_does_not_move_them(visit):
    page = start(visit, **SIDEWAYS)
    roll(page)
    before = page.locator(".hold").last.bounding_box()
    page.locator("#coach").press("Enter")
    button(page, "Ask").press("Enter")
    expect(page.locator("#coach")).to_have_text("Coached")
    after = page.locator(".hold").last.bounding_box()
    assert (after["x"], after["width"] >= 44) == (before["x"], True)

import re
import time

import pytest
from playwright.sync_api import expect

from games.engines.dice_path import parse, solve
from tests.browser import chromium
from tests.browser.chromium import (
    PHONE,
    button,
    cell,
    centre,
    choose_tool,
    draft_saved,
    drawn_rows,
    link,
    part,
)
from tests.browser.network import Gate


def new_board(page):
    button(page, "Draw a new board").click()
    draft_saved(page)
    return page


@pytest.fixture
def page(visit):
    return new_board(visit("/editor/"))


@pytest.mark.main
def test_draw_break_mend_test_and_publish_and_a_rival_finds_finishes_and_likes_it(page, visit):
    title = chromium.new_name("Gate")
    page.locator("#title").fill(title)
    page.mouse.move(*centre(cell(page, 2, 0)))
    page.mouse.down()
    page.mouse.move(*centre(cell(page, 2, 5)))
    page.mouse.up()
    expect(part(page, "faults")).to_contain_text("The flag is walled off by rocks")
    expect(cell(page, 5, 5)).to_have_class("faulty")
    expect(button(page, "Publish…")).to_be_disabled()

    cell(page, 0, 0).focus()
    for key in [*["ArrowDown"] * 2, *["ArrowRight"] * 3, "3", "ArrowDown", "*", "ArrowDown", "f"]:
        page.keyboard.press(key)
    choose_tool(page, "Start")
    cell(page, 0, 1).click()
    page.get_by_label("Flag’s face").select_option("6")
    page.get_by_label("Total").fill("48")
    assert drawn_rows(page) == [".S....", "......", "###3##", "...*..", "...F..", "......"]
    solution = solve(parse("\n".join(["flag: 6", "total: 48", *drawn_rows(page)])))
    expect(part(page, "par")).to_have_text(str(solution.par))
    expect(part(page, "par")).to_be_visible()

    link(page, "Test-play").click()
    chromium.saved(page)
    chromium.by_arrows(page, solution.route)
    chromium.after_win(page, "Back to the editor")
    button(page, "Publish…").click()
    page.get_by_label("A note for players").fill("Mind the gate")
    button(page, "Sign up to publish").click()
    chromium.sign_up(page, chromium.new_name())
    button(page, "Publish").click()
    expect(page.get_by_label("About this board")).to_contain_text("Mind the gate")

    rival = visit("/accounts/signup/?next=/boards/")
    chromium.sign_up(rival, chromium.new_name("Bob"))
    rival.get_by_label("Title or author").fill(title.upper())
    rival.wait_for_url("**/boards/?q=*")
    rival.locator(".board-card").click()
    chromium.saved(rival)
    expect(rival.locator("#like-about")).to_be_hidden()
    button(rival, "Report…").click()
    rival.keyboard.type("Rude words")
    expect(rival.get_by_label("What is wrong")).to_have_value("Rude words")
    button(rival, "Cancel").click()
    rival.evaluate("scrollTo(0, 0)")
    chromium.by_arrows(rival, solution.route)
    chromium.saved(rival)
    rival.locator("#like-win").press("Enter")
    expect(rival.locator("#like-win")).to_have_attribute("aria-pressed", "true")
    expect(rival.get_by_label("About this board")).to_contain_text("1 play · 1 like")
    expect(rival.locator("#like-about")).to_be_visible()
    rival.reload()
    for pressed in ("false", "true"):
        rival.locator("#like-about").click()
        expect(rival.locator("#like-about")).to_have_attribute("aria-pressed", pressed)
    page.reload()
    expect(page.get_by_label("About this board")).to_contain_text("1 like")


def test_a_finger_paints_and_one_undo_takes_back_the_whole_stroke(visit):
    page = new_board(visit("/editor/", **PHONE))
    chromium.drag_finger(page, [centre(cell(page, 3, 1)), centre(cell(page, 0, 1))])
    assert ([row[1] for row in drawn_rows(page)], page.evaluate("scrollY")) == ([*"####.."], 0)
    button(page, "Undo").tap()
    expect(page.locator('[data-mark="#"]')).to_have_count(0)
    button(page, "Redo").tap()
    expect(page.locator('[data-mark="#"]')).to_have_count(4)


def test_resizing_from_any_side_loses_nothing(page):
    for name in (
        "Add a row at the top",
        "Add a column at the left",
        "Remove the right column",
        "Remove the bottom row",
    ):
        button(page, name).click()
    assert drawn_rows(page) == ["......", ".S....", "......", "......", "......", ".....F"]
    cell(page, 4, 5).click()
    button(page, "Remove the bottom row").click()
    expect(page.locator(".notice")).to_contain_text("no room")
    assert len(drawn_rows(page)) == 6
    assert page.locator(".notice").bounding_box()["x"] > centre(button(page, "Redo"))[0]
    cell(page, 4, 5).click()
    assert not page.locator(".notice").count()


def test_a_phone_names_the_chosen_tool_and_points_to_publish(visit):
    page = new_board(visit("/editor/", **PHONE))
    expect(part(page, "idle")).to_contain_text("Every piece matters")
    page.clock.install()
    page.clock.pause_at(time.time() + 60)
    choose_tool(page, "Stamp 1")
    expect(part(page, "glance")).to_have_text("Stamp 1")
    page.clock.resume()
    expect(part(page, "glance")).to_contain_text("Par 10")
    page.get_by_role("link", name="More").tap()
    expect(button(page, "Publish…")).to_be_in_viewport()


def test_a_title_typed_before_the_script_arrives_is_kept(visit):
    page = visit("/editor/")
    script = Gate(page, "**/editor/fields.*js")
    script.hold()
    button(page, "Draw a new board").click()
    page.locator("#title").fill("Early")
    script.release(1)
    expect(page).to_have_title("Early · Editor · dicesite")
    draft_saved(page)
    assert "title: Early" in page.request.get(f"{page.url}board.txt").text()


def test_only_possible_dice_are_offered(page):
    page.get_by_label("Die’s top").select_option("2")
    expect(page.get_by_label("Die’s south").locator("option")).to_have_text([*"1346"])


def test_a_dropped_connection_and_a_reload_lose_nothing_and_show_no_stale_answer(page):
    saves = Gate(page, "**/save/")
    draft_saved(page)
    expect(part(page, "par")).to_be_visible()
    saves.drop()
    cell(page, 1, 1).click()
    expect(part(page, "saved")).to_have_text("Not saved")
    expect(part(page, "par")).to_be_hidden()
    page.reload()
    expect(cell(page, 1, 1)).to_have_attribute("data-mark", "#")
    saves.open()
    draft_saved(page)
    assert ". # ." in page.request.get(f"{page.url}board.txt").text()


def test_an_expired_sign_in_loses_nothing(visit):
    name, page = chromium.new_name(), visit("/accounts/signup/?next=/editor/")
    chromium.sign_up(page, name)
    new_board(page).context.clear_cookies(name=re.compile("dicesite_session"))
    cell(page, 1, 1).click()
    link(page, "Sign in again").click()
    page.get_by_label("Name or email").fill(name)
    page.get_by_label("Password").fill(chromium.PASSWORD)
    button(page, "Sign in").click()
    expect(cell(page, 1, 1)).to_have_attribute("data-mark", "#")
    draft_saved(page)


@pytest.mark.parametrize(
    ("choice", "row", "drafts"),
    [("Keep this one", ".#....", 1), ("Take the other", "..#...", 1), ("Keep both, as two drafts", "..#...", 2)],
)
def test_a_conflict_between_tabs_is_shown_and_settled(page, choice, row, drafts):
    news = Gate(page, "**/solver/*")
    expect(part(page, "idle")).to_contain_text("Every piece matters")
    news.drop()  # as on another device, where no focus brings news
    other = page.context.new_page()
    other.goto(page.url)
    cell(other, 1, 2).click()
    draft_saved(other)
    other.goto("/editor/")
    cell(page, 1, 1).click()
    button(page, choice).click()
    draft_saved(page)
    other.goto(page.url)
    assert drawn_rows(other)[1] == drawn_rows(page)[1] == row
    other.goto("/editor/")
    expect(other.locator(".board-card")).to_have_count(drafts)


def test_surprise_me_arrives_by_itself_and_its_route_plays(visit):
    page = visit("/editor/")
    button(page, "Surprise me").click()
    expect(page.locator(".verdicts")).to_be_visible()
    expect(part(page, "idle")).not_to_contain_text("Checking")
    resting = page.locator(".easel .die").get_attribute("transform")
    button(page, "Watch it").click()
    expect(page.locator(".easel .die")).not_to_have_attribute("transform", resting)


def test_undo_survives_test_play_and_an_impossible_total_shows_no_answer(page):
    cell(page, 1, 1).click()
    link(page, "Test-play").click()
    link(page, "Back to drawing").click()
    button(page, "Undo").click()
    expect(cell(page, 1, 1)).to_have_attribute("data-mark", ".")
    expect(part(page, "par")).to_be_visible()
    page.get_by_label("Total").fill("300")
    expect(part(page, "par")).to_be_hidden()

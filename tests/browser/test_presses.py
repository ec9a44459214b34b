"""A key, click or touch does what was meant, and its answer is in view."""

from playwright.sync_api import expect

from tests.browser.chromium import (
    PHONE,
    button,
    cell,
    centre,
    draft_saved,
    drag_finger,
    drawn_rows,
    in_view,
    opponent,
    part,
    saved,
    settled,
)
from tests.browser.five_dice import roll, start
from tests.browser.test_editor import new_board

SHORT_PHONE = PHONE | {"viewport": {"width": 320, "height": 400}}


def press_on_layout(page, key, code, shift=False):
    event = {"key": key, "code": code, "shiftKey": shift, "bubbles": True, "cancelable": True}
    page.evaluate("event => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', event))", event)


def pinch(page, x, y):
    """One finger lands first, as one always does. Gives the zoom afterwards."""
    fingers = page.context.new_cdp_session(page)

    def touch(kind, *offsets):
        points = [{"id": number, "x": x + offset, "y": y} for number, offset in enumerate(offsets)]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", 20)
    touch("touchStart", 20, -20)
    for far in range(30, 110, 10):
        touch("touchMove", far, -far)
    touch("touchEnd")
    return page.evaluate("new Promise(requestAnimationFrame).then(() => visualViewport.scale)")


def start_together(page, *names):
    page.goto("/five-dice/")
    page.get_by_text("Pass one device around").click()
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Player {number}").fill(name)
    button(page, "Play together").click()
    roll(page)


def test_space_presses_the_die_coach_or_box_that_the_keyboard_focused(visit):
    page = start(visit)
    roll(page)
    for key in ["Shift+Tab", "Space"]:
        page.keyboard.press(key)
    expect(page.locator("#hold-5")).to_be_checked(timeout=3000)
    for key in ["Tab", "Tab", "Space"]:
        page.keyboard.press(key)
    button(page, "Go back").click()
    page.keyboard.press("Space")
    expect(part(page, "rolls-left")).to_have_text("1 left")
    settled(page)
    page.locator("#box-any").press("Space")
    expect(part(page, "says")).to_contain_text("in Any.")


def test_with_shortcuts_off_space_presses_roll(visit):
    page = visit("/settings/?next=/five-dice/")
    page.get_by_role("group", name="Keyboard shortcuts").get_by_label("Off").check()
    button(page, "Save").click()
    with page.expect_navigation():
        button(page, "Play solo").click()
    page.locator("#roll").press("Space")
    expect(part(page, "rolls-left")).to_have_text("2 left", timeout=5000)


def test_a_rivals_cell_fills_nothing(visit):
    page = start(visit, "Play the computer")
    roll(page)
    page.mouse.click(*centre(page.locator("[data-box=any] .s1")))
    settled(page)
    assert part(page, "rolls-left").inner_text() == "2 left"
    page.mouse.click(*centre(page.locator("[data-box=any] th")))
    expect(page.locator("[data-box=any] .s0 b")).to_be_visible()


def test_two_open_games_each_keep_their_holds(visit):
    page = start(visit)
    roll(page)
    page.keyboard.press("2")
    solo = page.url
    start_together(page, "Ann", "Ben")
    page.keyboard.press("4")
    for address, held in [(solo, "hold-2"), (page.url, "hold-4")]:
        page.goto(address)
        assert page.locator(".hold :checked").evaluate_all("all => all.map(each => each.id)") == [held]


def test_take_0_comes_into_view_on_a_scrolled_card(visit):
    page = start(visit, **SHORT_PHONE)
    roll(page)
    page.locator(".offer.zero").last.evaluate("box => { box.scrollIntoView(); box.click(); }")
    expect(button(page, "Go back")).to_be_focused()
    assert in_view(page, page.locator(".sheet"))


def test_an_error_in_the_lobby_is_in_view_and_focused_and_the_level_is_kept(visit):
    page = visit("/five-dice/", **PHONE)
    opponent(page, "Master").check()
    page.get_by_text("Pass one device around").tap()
    page.get_by_label("Player 1").fill("Ann")
    button(page, "Play together").tap()
    expect(page.locator(".errorlist")).to_be_focused(timeout=5000)
    assert in_view(page, page.locator(".errorlist"))
    expect(opponent(page, "Master")).to_be_checked()
    expect(page.get_by_label("Player 1")).to_have_value("Ann")


def test_long_names_show_whole_on_a_card(visit):
    page = visit("/")
    start_together(page, *(f"Alexandria Smit{letter}" for letter in "abcd"))
    cut_short = "all => all.filter(each => each.scrollWidth > each.clientWidth).length"
    # A phone's columns have room for the start of a name, under the seats that have it whole.
    for width, names in [(1440, ".seat .name, .scorecard thead th"), (320, ".seat .name")]:
        page.set_viewport_size({"width": width, "height": 800})
        assert page.locator(names).evaluate_all(cut_short) == 0


def test_a_pinch_zooms_a_board_and_rolls_nothing(visit):
    page = visit("/path/1/", **PHONE)
    saved(page)
    assert pinch(page, *centre(page.locator(".board"))) > 1
    assert page.locator("[name=route]").input_value() == ""


def test_a_pinch_zooms_a_drawing_and_paints_nothing(visit):
    page = new_board(visit("/editor/", **PHONE))
    assert pinch(page, *centre(cell(page, 2, 2))) > 1
    assert "#" not in "".join(drawn_rows(page))


def test_a_swipe_that_misses_the_board_moves_no_page_but_one_on_the_controls_does(visit):
    page = visit("/path/1/", **PHONE)
    saved(page)
    for start_on, scrolled in [(".message", False), (".controls", True)]:
        x, y = centre(page.locator(start_on))
        drag_finger(page, [(x, y - far) for far in range(0, 200, 25)])
        assert page.evaluate("new Promise(requestAnimationFrame).then(() => scrollY > 0)") == scrolled
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", "none")


def test_the_up_arrow_scrolls_from_the_help_to_the_top_and_rolls_only_after_a_pause(visit):
    page = visit("/path/1/", viewport={"width": 1000, "height": 500}, reduced_motion="reduce")
    saved(page)
    page.evaluate("scrollTo(0, 400)")
    for _ in range(16):
        page.keyboard.press("ArrowUp", delay=30)
    assert page.locator("[name=route]").input_value() == ""
    page.wait_for_function("() => scrollY === 0")
    page.wait_for_timeout(650)
    page.keyboard.press("ArrowUp")
    expect(page.locator("[name=route]")).to_have_value("N")


def test_the_letters_in_the_help_work_on_azerty_and_colemak(visit):
    page = visit("/path/1/")
    saved(page)
    for key, code, route in [("w", "KeyZ", "N"), ("d", "KeyD", "NE"), ("a", "KeyQ", "NEW"), ("r", "KeyS", "")]:
        press_on_layout(page, key, code)
        assert page.locator("[name=route]").input_value() == route


def test_marks_can_be_typed_on_arabic_russian_and_french_layouts(visit):
    page = new_board(visit("/editor/"))
    cell(page, 2, 2).focus()
    arabic = [("ب", "KeyF", False, "F"), ("س", "KeyS", False, "S"), ("٤", "Digit4", False, "4")]
    others = [("№", "Digit3", True, "#"), ("ю", "Period", False, "."), ("é", "Digit2", False, "2")]
    for key, code, shift, mark in [*arabic, *others, ("o", "KeyS", False, "2")]:
        press_on_layout(page, key, code, shift)
        assert drawn_rows(page)[2][2] == mark


def test_typing_an_impossible_total_leaves_the_earlier_one(visit):
    page = new_board(visit("/editor/"))
    total = page.get_by_label("Total")
    for typed in ("48", "300"):
        total.select_text()
        total.press_sequentially(typed)
        total.press("Enter")
    draft_saved(page)
    assert "total: 48" in page.request.get(f"{page.url}board.txt").text()
    expect(page.locator("#total-fault")).to_contain_text("keeps its total of 48")


def test_in_forced_colours_the_editor_shows_its_squares_and_the_chosen_tool(visit):
    page = new_board(visit("/editor/", forced_colors="active"))
    assert cell(page, 1, 1).evaluate("cell => getComputedStyle(cell, '::before').borderTopWidth") == "1px"
    expect(page.locator(".tool:has(:checked)")).to_have_css("border-top-width", "4px")

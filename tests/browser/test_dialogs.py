"""Dialogs and popovers, under Chromium's rule for focus and under Safari's."""

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.chromium import DESKTOP, PHONE, SIDEWAYS, TABLET, button, cell, centre, draft_saved, drawn_rows, part
from tests.browser.network import Gate

# A press in Safari focuses no button or link, but the nearest ancestor that can take focus.
SAFARI = """addEventListener("mousedown", (event) => {
    const pressed = event.target.closest("button, a, summary, [type=checkbox], [type=radio]");
    if (!pressed || event.defaultPrevented) return;
    event.preventDefault();
    const ancestor = pressed.closest("[tabindex], dialog[open]");
    if (ancestor) ancestor.focus({ preventScroll: true });
    else document.activeElement.blur();
})"""


@pytest.fixture(params=["chromium", "safari"])
def visit(request, visit):
    def visit_under_rule(address, **options):
        page = visit("about:blank", **options)
        if request.param == "safari":
            page.add_init_script(SAFARI)
        page.goto(address)
        return page

    return visit_under_rule


def new_board(page):
    button(page, "Draw a new board").click()
    draft_saved(page)
    return page


def test_every_dialog_sends_its_form(visit, request):
    page = visit("/accounts/signup/?next=/editor/")
    chromium.sign_up(page, chromium.new_name())
    # A layout can be published only once, so each rule draws its own.
    cell(new_board(page), 1, 2 if "safari" in request.node.name else 3).click()
    button(page, "Publish…").click()
    page.get_by_label("Its title").fill("Sent")
    button(page, "Publish").click()
    expect(page.get_by_label("About this board")).to_contain_text("Sent")
    published = page.url

    page = visit("/accounts/signup/?next=/editor/")
    chromium.sign_up(page, chromium.new_name())
    new_board(page).goto("/editor/")
    button(page, "Options for Untitled board").click()
    page.get_by_role("textbox", name="Title").fill("Renamed")
    button(page, "Rename").click()
    button(page, "Options for Renamed").click()
    with page.expect_navigation():
        button(page, "Duplicate").click()
    page.goto("/editor/")
    button(page, "Options for Renamed").last.click()
    page.get_by_role("dialog").get_by_text("Delete…").click()
    button(page, "Delete “Renamed”").click()
    expect(page.locator(".board-card")).to_have_count(1)

    page.goto(published)
    button(page, "Report…").click()
    page.keyboard.type("Rude words")
    with page.expect_navigation():
        button(page, "Send").click()


def test_a_dialog_keeps_the_keyboard_and_cannot_be_dismissed_once_its_form_is_sent(visit):
    page = new_board(visit("/editor/"))
    dialog, form = page.locator("#publishing"), page.locator("form[action$='/publish/']")
    button(page, "Publish…").dblclick()
    button(page, "Sign up to publish").press("Tab")
    expect(page.locator("#publishing:modal")).to_be_visible()
    form.evaluate("form => form.ariaBusy = true")
    expect(button(page, "Not yet")).to_be_hidden()
    for _ in range(3):
        page.keyboard.press("Escape")
    page.mouse.click(5, 300)
    assert dialog.is_visible()
    form.evaluate("form => form.ariaBusy = null")
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()


def test_not_yet_calls_off_a_publish_that_was_waiting_for_a_save(visit):
    page = new_board(visit("/editor/"))
    saves, sent = Gate(page, "**/save/"), []
    page.on("request", lambda request: request.url.endswith("/publish/") and sent.append(request))
    expect(part(page, "idle")).to_contain_text("Every piece matters")
    button(page, "Publish…").click()
    saves.hold()
    page.get_by_label("Its title").fill("Too soon")
    button(page, "Sign up to publish").press("Enter")
    button(page, "Not yet").click()
    saves.release(1)
    saves.open()
    draft_saved(page)
    page.wait_for_timeout(200)
    assert not sent


@pytest.mark.parametrize("visit", ["chromium"], indirect=True)
def test_a_dialog_works_without_javascript(visit):
    page = visit("/editor/", java_script_enabled=False)
    button(page, "Draw a new board").click()
    page.get_by_role("link", name="All your drafts").click()
    button(page, "Options for Untitled board").click()
    button(page, "Close").click()
    button(page, "Options for Untitled board").click()
    page.get_by_role("textbox", name="Title").fill("Plain")
    button(page, "Rename").click()
    expect(button(page, "Options for Plain")).to_be_visible()


@pytest.mark.parametrize("device", [TABLET, DESKTOP], ids=["tablet", "desktop"])
def test_publish_is_on_the_first_screen_and_backing_out_of_it_paints_nothing(visit, device):
    page = new_board(visit("/editor/", **device))
    expect(button(page, "Publish…")).to_be_enabled()
    assert chromium.in_view(page, button(page, "Publish…"))
    press = page.touchscreen.tap if device is TABLET else page.mouse.click
    press(*centre(button(page, "Publish…")))
    expect(page.locator("#publishing")).to_be_visible()
    press(*centre(cell(page, 1, 0)))
    expect(page.locator("#publishing")).to_be_hidden()
    assert drawn_rows(page)[1] == "......"
    press(*centre(cell(page, 1, 0)))
    expect(cell(page, 1, 0)).to_have_attribute("data-mark", "#")


def test_a_drafts_menu_names_it_and_opens_with_delete_folded_away(visit):
    page = new_board(visit("/editor/"))
    page.goto("/editor/")
    for _ in range(2):
        button(page, "Options for Untitled board").click()
        expect(page.get_by_role("heading", name="Untitled board")).to_be_visible()
        expect(page.get_by_text("This cannot be undone")).to_be_hidden()
        page.get_by_text("Delete…").click()
        expect(page.get_by_text("This cannot be undone")).to_be_visible()
        button(page, "Close").click()


def test_held_sideways_a_dialog_shows_its_main_button(visit):
    page = new_board(visit("/editor/", **SIDEWAYS))
    button(page, "Publish…").tap()
    expect(button(page, "Sign up to publish")).to_be_in_viewport(ratio=0.99)
    page.goto("/editor/")
    button(page, "Options for Untitled board").tap()
    page.get_by_text("Delete…").tap()
    expect(button(page, "Delete “Untitled board”")).to_be_in_viewport(ratio=0.99)


def test_a_drag_outside_closes_a_popover_and_its_button_does_too(visit):
    page = new_board(visit("/editor/", **PHONE))
    button(page, "Resize").tap()
    chromium.drag_finger(page, [centre(cell(page, 3, 1)), centre(cell(page, 0, 1))])
    expect(page.locator("#sizing")).to_be_hidden()
    assert "#" not in "".join(drawn_rows(page))
    for shown in (True, False, True):
        button(page, "Menu").tap()
        expect(page.locator("#menu")).to_be_visible(visible=shown)


def test_on_a_phone_the_board_stays_in_view_while_it_is_resized(visit):
    page = new_board(visit("/editor/", **PHONE))
    button(page, "Resize").tap()
    button(page, "Add a row at the bottom").tap()
    grid = page.locator(".easel .grid").bounding_box()
    assert (len(drawn_rows(page)), page.evaluate("scrollY")) == (7, 0)
    assert page.locator("#sizing").bounding_box()["y"] >= grid["y"] + grid["height"]
    button(page, "Done").tap()
    expect(page.locator("#sizing")).to_be_hidden()

from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.chromium import PHONE, button, centre
from tests.browser.network import Gate
from tests.visitor import Visitor


def test_a_sets_boards_are_rearranged_by_buttons_keys_mouse_and_finger(visit):
    page = visit("/accounts/signup/", **PHONE)
    chromium.sign_up(page, chromium.new_name())
    for number in range(3):
        page.goto("/sets/gentle/")
        page.locator(".set-boards a").nth(number).click()
        button(page, "Add to a set…").click()
        button(page, "Add").click()
    names, handles = page.locator("ol.entries bdi"), page.locator(".handle")
    expect(names).to_have_count(3)
    first, second, third = names.all_inner_texts()

    button(page, f"Move {first} down").click()
    expect(names).to_have_text([second, first, third])
    handles.nth(2).press("ArrowUp")
    expect(names).to_have_text([second, third, first])
    page.keyboard.press("ArrowUp")
    expect(names).to_have_text([third, second, first])
    handles.nth(0).drag_to(handles.nth(2))
    expect(names).to_have_text([second, first, third])
    (x, low), (_, high) = centre(handles.nth(1)), centre(handles.nth(0))
    chromium.drag_finger(page, [(x, low), (x, (low + high) / 2), (x, high)])
    expect(names).to_have_text([first, second, third])
    page.reload()
    expect(names).to_have_text([first, second, third])

    # Keys pressed while a move is on its way count too.
    gate = Gate(page, "**/arrange/")
    gate.hold()
    handles.first.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    gate.release(1)
    gate.release(2)
    expect(names).to_have_text([second, third, first])
    chromium.settled(page)
    gate.open()

    # Focus stays nearby when the button that had it is disabled or gone.
    button(page, f"Move {third} up").press("Enter")
    expect(names).to_have_text([third, second, first])
    expect(handles.first).to_be_focused()
    button(page, f"Take out {first}").press("Enter")
    expect(names).to_have_count(2)
    expect(handles.last).to_be_focused()


def test_three_quick_taps_on_add_add_three_boards(visit, site):
    author = Visitor(site).sign_up()
    for length in (2, 3, 4):
        author.wait_for_par(draft := author.draft(layout := f"S {'. ' * length}F"))
        author.post(f"{draft}publish/", layout=layout, link_only="yes")
    editing = author.post("/sets/new/", title="Quick", link_only="yes").headers["Location"]
    page = visit("/about/")
    page.context.add_cookies(
        [{"name": name, "value": value, "url": site.url} for name, value in author.cookies.items()]
    )
    page.goto(editing)
    gate = Gate(page, "**/arrange/")
    gate.hold()
    for add in page.locator('[value="add"]').all():
        add.click()
    for number in (1, 2, 3):
        gate.release(number)
    expect(page.locator("ol.entries bdi")).to_have_count(3)

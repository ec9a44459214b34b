"""Starts the Chromium on PATH, and does in it what a person would."""

import shutil
import uuid
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from games.engines.dice_path.die import STEPS
from tests.visitor import PASSWORD

# The headless build comes first, since the full one spends most of a second on each new window's toolbar.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
CHROMIUM = next(filter(None, map(shutil.which, PROGRAMS)), None)
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}
TABLET = PHONE | {"viewport": {"width": 768, "height": 1024}}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}

expect.set_options(timeout=20_000)


@contextmanager
def launched():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])
        yield browser
        browser.close()


def part(page, name):
    return page.locator(f'[data-part="{name}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def opponent(page, level, seat=1):
    return page.get_by_role("group", name=f"Computer {seat}").get_by_role("radio", name=level)


def new_name(stem="Ada"):
    return f"{stem} {uuid.uuid4().hex[:6]}"


def sign_up(page, name):
    """Fills in the sign-up page that is open."""
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign up").click()
    expect(page.locator(".header .account")).to_have_text(name)


def saved(page):
    expect(page.locator("#path")).to_have_attribute("data-saving", "saved")


def after_win(page, name):
    """The win card ignores taps for a moment, in case they were meant for the pad."""
    page.wait_for_timeout(750)
    page.locator(".win").get_by_text(name).click()


def unlock(page, routes):
    """Finishes the first boards by posting their routes."""
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    for number, route in enumerate(routes, 1):
        headers = {"X-CSRFToken": token, "HX-Request": "true"}
        assert page.request.post(f"/path/{number}/", form={"route": route}, headers=headers).ok


def by_arrows(page, route):
    for roll in route:
        page.keyboard.press(ARROWS[roll])


def by_wasd(page, route):
    for roll in route:
        page.keyboard.press({"N": "KeyW", "E": "KeyD", "S": "KeyS", "W": "KeyA"}[roll])


def by_pad(page, route):
    for roll in route:
        page.locator(f'.pad [value="{roll}"]').click()


def by_tapping(page, route):
    for roll in route:
        page.touchscreen.tap(*centre(page.locator(f'[data-roll="{roll}"]')))


def by_swiping(page, route):
    x, y = centre(page.locator(".board"))
    for roll in route:
        down, right = STEPS[roll]
        drag_finger(page, [(x + right * far, y + down * far) for far in (0, 20, 50, 90)])


def drag_finger(page, points):
    fingers = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    fingers.detach()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def in_view(page, locator):
    box, view = locator.bounding_box(), page.viewport_size
    right, bottom = box["x"] + box["width"], box["y"] + box["height"]
    return min(box["x"], box["y"]) >= 0 and right <= view["width"] and bottom <= view["height"]


def settled(page):
    """Waits until htmx has nothing in flight."""
    expect(page.locator(".htmx-request, .htmx-swapping, .htmx-settling")).to_have_count(0)


def faces_on_table(page):
    return [int(use.get_attribute("href")[-1]) for use in page.locator(".hold use").all()]


def fill_by_mouse(page):
    """Fills the box that offers most, and skips the computers' turns."""
    max(page.locator(".offer").all(), key=lambda offer: int(offer.inner_text())).click()
    settled(page)
    if page.locator("#confirm").count():
        page.locator("#confirm").click()
        settled(page)
    if page.locator(".watching").count():
        page.locator("#skip").click()


def import_text(page, text):
    """On the editor's first page."""
    page.get_by_text("Import from files").click()
    page.get_by_label("Board file").fill(text)
    button(page, "Import").click()


def cell(page, row, column):
    return page.locator(".easel [role=row]").nth(row).locator("[role=gridcell]").nth(column)


def choose_tool(page, name):
    page.locator(f'.tool:has([aria-label="{name}"])').click()


def drawn_rows(page):
    return page.locator(".easel [role=row]").evaluate_all(
        "rows => rows.map(row => [...row.children].map(cell => cell.dataset.mark).join(''))"
    )


def draft_saved(page):
    expect(page.locator("#editor")).to_have_attribute("data-saving", "saved")

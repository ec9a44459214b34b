import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, button, by_arrows, link, new_name, part, saved, settled
from tests.browser.tour import tour
from tests.moves import best_route

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}
# Links within a sentence are exempt. A box's button covers its whole row.
TOO_SMALL = """() => [...document.querySelectorAll("a, button, select, summary, label:has(input), input")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.matches("label input, .skip"))
    .filter((each) => getComputedStyle(each).display !== "inline")
    .map((each) => [each.outerHTML.slice(0, 70), (each.closest("[data-box]") ?? each).getBoundingClientRect()])
    .filter(([, box]) => Math.min(box.width, box.height) < 43.9).map(([markup]) => markup)"""


@pytest.mark.journey
def test_every_page_passes_axe_in_both_themes_and_fits_320_pixels_with_large_controls(visit):
    page, axe, faults = (
        visit("/", **PHONE | {"viewport": {"width": 320, "height": 640}}, reduced_motion="reduce"),
        Axe(),
        [],
    )
    for label in tour(page, new_name("W" * 17)):
        page.wait_for_load_state()
        # Only colour differs between the themes.
        for theme, options in [("light", WCAG), ("dark", WCAG | {"runOnly": ["color-contrast", "link-in-text-block"]})]:
            page.emulate_media(color_scheme=theme)
            for found in axe.run(page, options=options).response["violations"]:
                faults += [f"{label}, {theme}: {found['id']} at {node['html'][:90]}" for node in found["nodes"][:2]]
        faults += [f"{label}: too small: {markup}" for markup in page.evaluate(TOO_SMALL)[:3]]
        if page.evaluate("document.documentElement.scrollWidth") > 320:
            faults.append(f"{label} scrolls sideways")
        assert page.title().endswith(" · dicesite")
    assert not faults, "\n".join(faults)


def choose(page, setting, choice):
    back = page.url
    link(page, "Settings").click()
    page.get_by_role("group", name=setting).get_by_label(choice).check()
    button(page, "Save").click()
    page.wait_for_url(back)
    saved(page)


@pytest.fixture
def page(visit):
    page = visit("/path/1/")
    saved(page)
    return page


def test_the_theme_follows_the_system_until_one_is_chosen(page):
    dark, light = "rgb(24, 26, 23)", "rgb(246, 239, 224)"
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", dark)
    choose(page, "Theme", "Light")
    expect(page.locator("body")).to_have_css("background-color", light)


def test_a_theme_shows_as_soon_as_it_is_picked(visit):
    page = visit("/settings/")
    page.get_by_label("Dark").check()
    expect(page.locator("body")).to_have_css("background-color", "rgb(24, 26, 23)")


def test_sounds_are_off_until_switched_on(page):
    page.add_init_script(
        "window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++"
    )
    page.reload()
    saved(page)
    by_arrows(page, "N")
    assert page.evaluate("notes") == 0
    saved(page)
    choose(page, "Sounds", "On")
    by_arrows(page, "E")
    assert page.evaluate("notes") > 0


def test_shortcuts_can_be_switched_off_and_the_pad_still_works_by_keyboard(page):
    choose(page, "Keyboard shortcuts", "Off")
    by_arrows(page, "N")
    page.locator('.pad [value="E"]').press("Enter")
    expect(page.locator("[name=route]")).to_have_value("E")


def test_a_screen_reader_hears_each_roll_and_can_have_the_board_described(page):
    by_arrows(page, best_route(1)[0])
    said = "The die is in row 2, column 1. Top 2, south 6, east 3."
    expect(part(page, "spoken")).to_have_text(said)
    page.get_by_text("The board in words").click()
    expect(part(page, "whereabouts")).to_have_text(said)
    expect(page.locator(".in-words li").nth(2)).to_have_text("Row 3: start, floor, floor, flag asking for 1.")


def test_a_screen_reader_hears_each_roll_hold_and_score_in_five_dice(visit):
    page = visit("/five-dice/")
    button(page, "Play solo").click()
    for control, heard in [("#roll", "Rolled"), (".hold >> nth=1", "Die 2 held."), ("#box-any", "in Any.")]:
        page.locator(control).click()
        expect(page.locator("#spoken")).to_contain_text(heard)


def test_tables_swap_keeping_focus_and_back_works(visit):
    page = visit("/scores/")
    page.evaluate("window.sameDocument = true")
    link(page, "Authors").press("Enter")
    page.wait_for_url("/scores/authors/")
    settled(page)
    expect(link(page, "Authors")).to_be_focused()
    expect(link(page, "Sign in")).to_have_attribute("href", "/accounts/login/?next=/scores/authors/")
    assert page.evaluate("window.sameDocument")
    page.go_back()
    expect(page.get_by_role("heading", name="Stars won this week")).to_be_visible()


def test_turning_a_tables_page_moves_focus_to_its_heading(visit):
    page = visit("/scores/accuracy/?page=3")
    link(page, "Previous").press("Enter")
    expect(page.get_by_role("heading", name="Accuracy")).to_be_focused()
    expect(page.get_by_role("heading", name="Accuracy")).to_have_css("outline-style", "solid")


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_a_first_visit_to_a_board_moves_under_130_kb_and_a_later_one_no_static_file(visit, site, locale):
    saved(page := visit("/path/1/", locale=locale))

    def fetched():
        entries = "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]"
        return dict(page.evaluate(f"{entries}.map((entry) => [entry.name, entry.transferSize])"))

    first = fetched()
    assert 20_000 < sum(first.values()) <= 130_000
    assert len([address for address in first if address.endswith(".woff2")]) == 2
    assert all(address.startswith(site.url) for address in first)
    page.goto("/")
    page.goto("/path/1/")
    saved(page)
    assert {size for address, size in fetched().items() if "/static/" in address} == {0}


def test_the_manifest_lets_it_install(page):
    manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href")).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    assert [page.request.get(icon["src"]).headers["content-type"] for icon in manifest["icons"]] == ["image/png"] * 2

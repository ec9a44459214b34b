import pytest

from tests.browser.chromium import DESKTOP, PHONE, part, saved

PLACES = """() => [...document.querySelectorAll("body *")].map((each) => {
    const range = new Range();
    range.selectNodeContents(each);
    return [each.getBoundingClientRect().toJSON(), range.getBoundingClientRect().toJSON()];
})"""
PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def fonts_that_draw(page, selector):
    """The site's own families among them, and whether any is the visitor's."""
    page.evaluate(PAINTED)
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    fonts = tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
    return {font["familyName"].split()[0] if font["isCustomFont"] else "fallback" for font in fonts}


@pytest.fixture
def page(visit):
    """A second visit, so the fonts are at hand however busy the machine is."""
    page = visit("/path/1/")
    page.evaluate("document.fonts.ready.then(() => {})")
    page.goto("/path/1/")
    saved(page)
    return page


def test_headings_and_text_are_in_the_sites_own_faces(page):
    assert fonts_that_draw(page, "h1") == {"Fraunces"}
    assert fonts_that_draw(page, ".message") == {"Figtree"}


@pytest.mark.parametrize(("name", "fonts"), [("Łucja Ștefan Öz", {"Fraunces"}), ("Ada Жук", {"Fraunces", "fallback"})])
def test_only_other_scripts_fall_back(page, name, fonts):
    page.locator("h1").evaluate("(heading, name) => heading.replaceChildren(name)", name)
    assert fonts_that_draw(page, "h1") == fonts


def test_a_count_keeps_its_width_as_it_changes(page):
    width = "(count, text) => { count.replaceChildren(text); return count.getBoundingClientRect().width; }"
    assert len({part(page, "rolls").evaluate(width, digit * 3) for digit in "0123456789"}) == 1


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_fonts_that_come_late_move_nothing(visit, size):
    page, held = visit("/robots.txt", reduced_motion="reduce", **size), []
    page.route("**/*.woff2", lambda route: held.append(route))
    page.goto("/path/1/", wait_until="domcontentloaded")
    saved(page)
    page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint').length")
    before = page.evaluate(PLACES)
    assert len(held) == 2
    for route in held:
        route.continue_()
    page.wait_for_load_state()
    page.evaluate(f"document.fonts.ready.then(() => {PAINTED})")
    assert page.evaluate(PLACES) == before

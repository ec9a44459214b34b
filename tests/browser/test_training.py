import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.chromium import DESKTOP, PHONE, SIDEWAYS, TABLET, button, centre, in_view, link, settled
from tests.browser.five_dice import play_badly

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _tables_built(visit):
    """A new site builds them first, which on a busy machine outlasts the usual wait."""
    expect(visit("/five-dice/position/").locator(".boxes")).to_be_visible(timeout=180_000)


def shown_position(page):
    dice = [use.get_attribute("href")[-1] for use in page.locator(".hold use").all()]
    return dice, page.locator(".boxes").inner_text()


def test_a_review_fits_a_phone_and_is_stepped_by_keys_swipes_the_chart_and_its_buttons(visit):
    play_badly(page := visit("/", **PHONE))
    link(page, "Review").click()
    expect(page.locator(".lesson")).to_have_count(3)
    assert in_view(page, link(page, "Retry my mistakes"))
    page.locator(".lesson").first.click()
    step = page.locator("#step")
    expect(step).to_be_visible()
    page.wait_for_load_state()
    assert all(in_view(page, page.locator(each)) for each in (".chart", ".position", ".option.right"))
    chart = page.locator(".chart svg").bounding_box()
    page.touchscreen.tap(chart["x"] + chart["width"] / 2, chart["y"] + chart["height"] / 2)
    expect(step).to_have_attribute("data-at", "7")
    page.locator("h1").click()
    for key in ("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight"):
        page.keyboard.press(key)
    expect(step).to_have_attribute("data-at", "5")
    x, y = centre(page.locator(".boxes"))
    chromium.drag_finger(page, [(x + 60, y), (x + 30, y), (x - 20, y), (x - 60, y)])
    expect(step).to_have_attribute("data-at", "6")
    mistake = link(page, "Next mistake").get_attribute("data-at")
    link(page, "Next mistake").click()
    expect(step).to_have_attribute("data-at", mistake)
    page.reload()
    expect(step).to_have_attribute("data-at", mistake)


def test_mistakes_are_retried_and_met_again_in_the_drills_without_javascript(visit):
    play_badly(page := visit("/", java_script_enabled=False))
    link(page, "Review").click()
    link(page, "Retry my mistakes").click()
    retried = []
    while "/retry/" in page.url:
        expect(page.locator(".option")).to_have_count(0)
        retried.append(shown_position(page))
        button(page, "Roll").click()
        expect(page.locator(".option.right .why")).to_be_visible()
        page.locator(".pair .primary").click()
    expect(page.get_by_text("From your game on")).to_be_visible()
    assert shown_position(page) in retried
    page.locator(".boxes button").first.click()
    expect(page.get_by_text("This one comes back")).to_be_visible()


def test_a_drill_is_answered_in_the_devices_time_zone(visit):
    page = visit("/five-dice/drills/", timezone_id="Asia/Kolkata")
    with page.expect_request(lambda request: request.method == "POST") as answer:
        page.locator(".boxes button").first.click()
    assert answer.value.post_data_json["utc_offset"] == "330"


def test_a_position_is_set_up_by_tapping(visit):
    page = visit("/five-dice/position/", **PHONE)
    for face in "11666":
        button(page, f"Add a {face}").tap()
    page.get_by_label("Ones").select_option("3")
    page.get_by_label("Any", exact=True).select_option("22")
    page.wait_for_url("**/position/?dice=11666&rolls_left=2&card=ones=3,any=22")
    expect(page.locator("#towards-bonus")).to_contain_text("3/63")
    page.locator(".option.right").tap()
    expect(page.get_by_label("1 roll left")).to_be_checked()
    for face in "26":
        button(page, f"Add a {face}").tap()
    expect(page.locator(".option.right .hand")).to_have_attribute("aria-label", "6 6 6 6")


@pytest.mark.parametrize("script", [True, False])
def test_the_other_choices_come_when_asked_for(visit, script):
    page = visit("/five-dice/position/?dice=11666", java_script_enabled=script)
    expect(page.locator(".option")).to_have_count(4)
    link(page, "Show the other 20 choices").click()
    expect(page.locator(".option .why")).to_have_count(24)


def tap_in(page, faces):
    for face in faces:
        button(page, f"Add a {face}").tap()


def test_rolls_tapped_in_one_after_another_follow_the_turn(visit):
    page = visit("/five-dice/position/", **PHONE)
    for faces, left in [("11666", 2), ("66623", 1), ("66662", 0), ("12345", 2)]:
        tap_in(page, faces)
        page.wait_for_url(f"**?dice={faces}&rolls_left={left}")


def test_each_tap_says_how_many_dice_are_still_wanted(visit):
    page = visit("/five-dice/position/?dice=11666", **PHONE)
    tap_in(page, "666")
    expect(page.locator("#ranking")).to_contain_text("Tap in 2 more dice. This is the second roll.")


def test_taking_back_a_stray_tap_restores_the_roll_before(visit):
    page = visit("/five-dice/position/?dice=11666", **PHONE)
    tap_in(page, "4")
    button(page, "Take back a die").tap()
    page.wait_for_url("**?dice=11666&rolls_left=2")


def test_correcting_a_die_is_no_new_roll(visit):
    page = visit("/five-dice/position/?dice=11666", **PHONE)
    button(page, "Take back a die").tap()
    tap_in(page, "5")
    page.wait_for_url("**?dice=11665&rolls_left=2")


@pytest.mark.parametrize(("sixes", "left"), [("18", 2), ("24", 1)], ids=["these dice", "an earlier turn"])
def test_only_writing_these_dice_into_a_box_ends_the_turn(visit, sixes, left):
    page = visit("/five-dice/position/", **PHONE)
    tap_in(page, "11666")
    expect(page.locator(".option.right")).to_be_visible()
    page.get_by_label("Sixes").select_option(sixes)
    page.wait_for_url(f"**sixes={sixes}")
    tap_in(page, "12345")
    page.wait_for_url(f"**?dice=12345&rolls_left={left}&card=sixes={sixes}")


def test_a_wild_bonus_goes_with_its_five_alike_and_can_be_put_back(visit):
    page = visit("/five-dice/position/?dice=66666&card=five_alike=50", **PHONE)
    page.locator(".option.right").tap()
    expect(page.get_by_label("Wild bonus")).to_have_value("100")
    page.get_by_label("Five alike").select_option("0")
    page.wait_for_url("**card=sixes=30,five_alike=0")
    expect(page.get_by_label("Wild bonus")).to_be_hidden()
    page.get_by_label("Five alike").select_option("50")
    page.get_by_label("Wild bonus").select_option("100")
    page.wait_for_url("**card=sixes=30,five_alike=50,wild_bonus=100")


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS, TABLET, DESKTOP], ids=["phone", "sideways", "tablet", "desktop"])
def test_the_coach_never_covers_the_card(visit, screen):
    page = visit("/five-dice/", **screen)
    button(page, "Play solo").click()
    for name, shown in [("#roll", ".offer"), ("#coach", ".coach-question"), ("#confirm", ".coach .option")]:
        page.locator(name).press("Enter")
        expect(page.locator(shown).first).to_be_visible()
        settled(page)
    page.get_by_text("Other choices").click()
    coach, card = (page.locator(name).bounding_box() for name in (".coach", ".scorecard"))
    assert coach["y"] + coach["height"] <= card["y"] or coach["x"] + coach["width"] <= card["x"]
    page.locator("#box-any").click()
    expect(page.locator(".turn")).to_contain_text("2/13")


def test_a_lost_connection_leaves_no_advice_for_other_dice(visit):
    page = visit("/five-dice/position/?dice=23446", **PHONE)
    expect(page.locator(".option.right")).to_be_visible()
    page.context.set_offline(True)
    for face in "11666":
        button(page, f"Add a {face}").tap()
    expect(page.locator(".option")).to_have_count(0)
    page.context.set_offline(False)
    button(page, "Try again").tap()
    expect(page.locator(".option.right .hand")).to_have_attribute("aria-label", "6 6 6")


def test_a_lost_connection_leaves_the_reviews_mark_on_the_decision_shown(visit):
    play_badly(page := visit("/"))
    page.goto(f"{page.url}review/?at=3")
    expect(page.locator("#step")).to_be_visible()
    page.context.set_offline(True)
    page.keyboard.press("ArrowRight")
    expect(page.get_by_text("The site cannot be reached")).to_be_visible()
    expect(page.locator("[type=range]")).to_have_value("3")


def test_the_names_of_neighbouring_boxes_do_not_touch_on_a_phone(visit):
    page = visit("/five-dice/drills/", **PHONE)
    expect(page.locator(".boxes")).to_be_visible()
    measure = """name => {
        const words = document.createRange();
        words.selectNodeContents(name);
        return name.parentElement.offsetWidth - words.getBoundingClientRect().width;
    }"""
    assert min(name.evaluate(measure) for name in page.locator(".box-name:not(:has(.face))").all()) >= 6

import re

import pytest
from playwright.sync_api import expect

from tests.browser import chromium, pad
from tests.browser.chromium import PHONE, button, in_view, link, new_name, part
from tests.browser.five_dice import roll
from tests.browser.network import Gate

PAD = "/five-dice/pad/"
COUNT_LOCKS = "window.locks = 0; navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })"


@pytest.fixture
def page(visit):
    return visit(PAD, **PHONE)


def test_a_wild_five_alike_goes_in_either_way_and_follows_a_correction(page):
    pad.begin(page, ["Ada"])
    pad.enter(page, "five_alike", 50)
    pad.open_box(page, "full_house")
    pad.tap_in(page, "44444")
    expect(part(page, "sheet-fault")).to_contain_text("must go in Fours")
    button(page, "Close").click()
    pad.enter(page, "fours", "20, wild")
    expect(pad.total(page)).to_have_text("170")
    pad.open_box(page, "full_house")
    pad.tap_in(page, "44444")
    expect(pad.total(page)).to_have_text("295")
    pad.enter(page, "five_alike", 0)
    expect(pad.total(page)).to_have_text("45")


def test_a_score_that_only_a_wild_makes_is_offered_as_wild_even_after_five_alike_is_entered_again(page):
    pad.begin(page, ["Ada"])
    pad.enter(page, "five_alike", 50)
    pad.open_box(page, "sixes")
    expect(button(page, "30")).to_have_count(0)
    button(page, "30, wild").click()
    pad.open_box(page, "five_alike")
    button(page, "Empty the box").click()
    pad.enter(page, "five_alike", 50)
    pad.open_box(page, "sixes")
    pad.tap_in(page, "661")
    page.locator("#pad-sheet").get_by_role("button", name="Take back a die").click()
    pad.tap_in(page, "666")
    expect(page.locator("#pad-sheet")).to_be_hidden()
    expect(pad.total(page)).to_have_text("180")


def test_neither_undo_nor_a_change_of_mode_nor_back_loses_a_roll(page):
    page.goto(f"{PAD}#games")
    pad.begin(page, ["Ada", "Bob"])
    pad.enter(page, "ones", 3)
    for name in ("Roll here", "Roll (3 left)", "Tap in dice", "Roll here"):
        button(page, name).click()
    expect(button(page, "Roll (2 left)")).to_be_visible()
    expect(button(page, "Undo")).to_be_disabled()
    pad.open_box(page, "ones")
    page.go_back()
    page.locator(".pad-games button").click()
    expect(button(page, "Roll (2 left)")).to_be_visible()


def test_it_rolls_by_itself_keeps_its_dice_through_a_reload_and_asks_for_advice(page):
    pad.begin(page, ["Ada", "Bob"], "Nordic")
    button(page, "Roll here").click()
    button(page, "Roll (3 left)").click()
    page.locator("#die-0").click()
    held = page.locator("#die-0").get_attribute("aria-label")
    button(page, "Roll (2 left)").click()
    page.reload()
    expect(page.locator("#die-0")).to_have_attribute("aria-label", held)
    link(page, "What should I do?").click()
    expect(page.locator(".options .option").first).to_be_visible()
    expect(page).to_have_url(re.compile(r"rules=nordic.*dice=\d{5}&rolls_left=1"))
    page.go_back()
    page.locator("#box-any-0").click()
    expect(part(page, "says")).to_contain_text("Bob’s turn")
    button(page, "Undo").click()
    expect(page.locator("#die-0")).to_have_attribute("aria-label", held)


def test_it_belongs_to_the_device_follows_another_tab_and_has_its_own_clear(page):
    page.goto("/accounts/signup/")
    chromium.sign_up(page, new_name())
    page.add_init_script(COUNT_LOCKS)
    page.goto(PAD)
    pad.begin(page, ["<b>Ada</b>", "Bob"])
    assert page.evaluate("locks") == 1
    other = page.context.new_page()
    other.goto(PAD)
    pad.enter(other, "sixes", 18)
    expect(pad.total(page)).to_have_text("18")
    page.goto("/accounts/logout/")
    button(page, "Sign out").click()
    page.goto(PAD)
    link(page, "New game, and wins").click()
    expect(page.get_by_label("Player 1")).to_have_value("<b>Ada</b>")
    expect(page.locator(".pad-games")).to_contain_text("<b>Ada</b> 18")
    button(page, "Clear the pad…").click()
    button(page, "Clear").click()
    page.reload()
    expect(page.get_by_label("Player 1")).to_have_value("")


def test_two_players_cannot_share_a_name(page):
    pad.begin(page, ["Ada", "ADA"])
    expect(part(page, "fault")).to_contain_text("Two players are called ADA")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("card", ["Classic", "Nordic"])
def test_a_blank_card_prints_on_one_page(page, card, paper):
    page.get_by_label(card, exact=True).check()
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
    page.emulate_media(media="print")
    expect(page.locator("table:visible caption")).to_have_text(f"Five Dice: the {card} card")


@pytest.mark.parametrize("way", ["Play solo", "Play the computer"])
def test_the_nordic_cards_fifteen_boxes_fit_a_phone(visit, way):
    page = visit("/five-dice/", **PHONE)
    link(page, "Nordic").click()
    button(page, way).click()
    roll(page)
    expect(page.locator("[data-box]")).to_have_count(15)
    assert [row.inner_text() for row in page.locator("[data-box]").all() if not in_view(page, row)] == []


def test_a_name_that_is_typed_before_the_script_arrives_stays(page):
    gate = Gate(page, "**/pad/front*.js")
    gate.hold()
    page.reload(wait_until="commit")
    page.get_by_label("Player 1").fill("Ada")
    gate.release(1)
    page.wait_for_load_state()
    expect(page.get_by_label("Player 1")).to_have_value("Ada")


def test_the_home_page_leads_back_to_the_pad_only_where_it_was_used(page, visit):
    pad.begin(page, ["Ada"])
    page.goto("/")
    expect(link(page, "Score pad")).to_be_visible()
    expect(link(visit("/"), "Score pad")).to_be_hidden()

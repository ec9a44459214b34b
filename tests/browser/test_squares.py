"""Ice, turntables, cracks and gates in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.chromium import PHONE, button, cell, centre, choose_tool, drawn_rows, in_view, link, part, saved

ALL_FOUR = "S / / ) #\n# ! . % .\n# . # [ F"


def playing(visit, text, **options):
    page = visit("/editor/", **options)
    chromium.import_text(page, text)
    link(page, "Test-play").click()
    saved(page)
    return page


def shown(page):
    return page.locator("[data-look]:not(.taken)").evaluate_all("all => all.map(each => each.dataset.look)")


def test_draw_all_four_kinds_publish_get_stuck_recover_and_make_par(visit):
    page = visit("/accounts/signup/?next=/editor/", **PHONE)
    chromium.sign_up(page, chromium.new_name())
    chromium.import_text(page, "S . . . #\n# # . . #\n# . . . F")
    for tool, row, column in [("Ice", 0, 1), ("Clockwise turntable", 0, 2), ("Cracked square", 1, 2), ("Rock", 1, 3)]:
        choose_tool(page, tool)
        assert in_view(page, cell(page, row, column))
        cell(page, row, column).tap()
    for key, row, column in [("!", 0, 3), ("[", 2, 3)]:
        cell(page, row, column).press(key)
    assert drawn_rows(page) == ["S/)!#", "##%##", "#..[F"]
    expect(part(page, "par")).to_have_text("7")
    expect(part(page, "traps")).to_contain_text("can get stuck on 2 squares")
    button(page, "Show the next route").tap()
    expect(part(page, "glance")).to_have_text("Stuck: row 2, column 3")
    expect(page.locator(".grid .trap")).to_have_count(2)
    button(page, "Publish…").click()
    page.get_by_label("Its title").fill("All four")
    button(page, "Publish").click()
    saved(page)

    chromium.by_pad(page, "ESSE")
    expect(part(page, "message")).to_have_text("That gate is shut.")
    chromium.by_pad(page, "N")
    expect(part(page, "message")).to_have_text("That square has fallen, and left a hole.")
    button(page, "Hint").click()
    expect(part(page, "message")).to_have_text("The board cannot be won from here. Undo 2 rolls.")
    button(page, "Undo").click()
    assert shown(page) == ["switch", "cracked", "shut-gate"]
    button(page, "Undo").click()
    chromium.by_pad(page, "EWSSEE")
    expect(part(page, "next-star")).to_contain_text("That is par")
    assert shown(page) == ["switch-thrown", "hole", "open-gate"]


def test_a_tap_where_a_slide_stops_makes_it_and_undo_slides_back(visit):
    page = playing(visit, ALL_FOUR)
    watch = """() => {
        const die = document.querySelector(".die");
        window.places = [];
        new MutationObserver(() => places.push(die.transform.baseVal[0].matrix.e)).observe(die, { attributes: true });
    }"""
    page.evaluate(watch)
    page.mouse.click(*centre(page.locator('[data-roll="E"]')))
    page.wait_for_timeout(700)
    out = page.evaluate("places.splice(0)")
    page.keyboard.press("u")
    page.wait_for_timeout(700)
    back = page.evaluate("places")
    assert (out == sorted(out), out[0] < 300, out[-1]) == (True, True, 300)
    assert (back == sorted(back, reverse=True), back[0] > 0, back[-1]) == (True, True, 0)


@pytest.mark.parametrize(("motion", "where"), [("reduce", "message"), ("no-preference", "spoken")])
def test_what_a_roll_did_is_said_and_with_reduced_motion_is_shown(visit, motion, where):
    page = playing(visit, ALL_FOUR, reduced_motion=motion)
    chromium.by_arrows(page, "E")
    expect(part(page, where)).to_contain_text("The die slid on the ice. The die turned clockwise.")
    chromium.by_arrows(page, "SW")
    expect(page.locator(".in-words li").nth(1)).to_contain_text("floor, hole, floor")
    page.keyboard.press("u")
    expect(part(page, where)).to_contain_text("The roll was taken back, with all that it changed.")
    expect(part(page, "message")).to_contain_text("This square is cracked.")

"""Practice, the review, and what helps the eye."""

import re

import pytest
from playwright.sync_api import expect

from games.engines import dice_path
from tests.browser.chromium import PHONE, button, by_arrows, part
from tests.browser.routes import puzzle_on, wasteful_route
from tests.moves import best_route, longer
from tests.visitor import PASSWORD

PLACES = ["top", "south", "east", "under", "north", "west"]


@pytest.mark.journey
def test_ten_boards_with_a_hint_a_skip_and_a_review_and_then_a_sign_up(visit):
    page, met = visit("/practice/", **PHONE), set()
    button(page, "Start practising").click()
    for number in range(10):
        met.add(puzzle := puzzle_on(page))
        if number == 3:
            button(page, "Skip").click()
            with page.expect_navigation():
                button(page, "Skip it").click()
            expect(page.get_by_text("Skipped. Your rating is")).to_be_visible()
            continue
        if number == 2:
            button(page, "Hint").click()
            button(page, "Show the hint").click()
            expect(page.locator(".pad .hinted")).to_be_visible()
        by_arrows(page, wasteful_route(puzzle) if number == 1 else dice_path.solve(puzzle).route)
        expect(page.locator("#place")).to_contain_text({1: "rating", 2: "A loss, with help"}.get(number, "A win"))
        rating = page.locator("#place [data-part=rating]").inner_text()
        if number == 1:
            page.locator("#place").get_by_role("link", name="Where did I lose rolls?").press("Enter")
            button(page, "Show me").click()
            expect(part(page, "message")).to_contain_text("was best")
            button(page, "Try again from here").click()
            expect(page.locator("#path")).to_be_visible()
            with page.expect_navigation():
                page.locator("#moving-on button").click()
        else:
            with page.expect_navigation():
                button(page, "Next board").press("Enter")
    assert len(met) == 10
    page.goto(re.sub("/practice/.*", "/accounts/signup/?next=/practice/", page.url))
    page.locator("[name=username]").fill("Practised")
    page.locator("[name=password1]").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator("#account")).to_have_text("Practised")
    expect(part(page, "rating")).to_have_text(rating)


def dealt(visit, **options):
    page = visit("/practice/", **options)
    button(page, "Start practising").click()
    page.wait_for_url("/practice/*/")
    return page


def test_a_hint_that_is_declined_costs_nothing_and_none_is_asked_about_after_the_finish(visit):
    page = dealt(visit)
    route = dice_path.solve(puzzle_on(page)).route
    page.keyboard.press("h")
    expect(page.get_by_role("dialog")).to_contain_text("counts as a loss")
    page.keyboard.press("Enter")
    by_arrows(page, route)
    expect(page.locator("#place")).to_contain_text("A win:")
    page.keyboard.press("r")
    button(page, "Hint").click()
    expect(page.locator(".pad .hinted")).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_only_the_first_hint_asks(visit, scripts):
    page = dealt(visit, java_script_enabled=scripts)
    button(page, "Hint").click()
    button(page, "Show the hint").click()
    page.locator(".pad .hinted").click()
    expect(part(page, "rolls")).to_have_text("1")
    button(page, "Hint").click()
    expect(page.locator(".pad .hinted")).to_be_visible()
    page.reload()
    expect(page.locator("#hinting")).to_have_count(0)


def test_a_marked_face_is_followed_and_the_trail_is_the_one_that_the_server_draws(visit):
    page, route = visit("/path/1/"), best_route(1)
    puzzle = puzzle_on(page)
    page.locator(".board .side").last.click(force=True)
    marked = int(page.locator(".board .side.marked use").get_attribute("href")[-1])
    expect(page.locator(".board .side.marked rect")).to_have_css("fill-opacity", "1")
    for at in range(1, len(route)):
        by_arrows(page, route[at - 1])
        die = dice_path.play(puzzle, route[:at]).position.die
        places = dict(zip([*die, *(7 - face for face in die)], PLACES, strict=True))
        expect(part(page, "marked")).to_have_text(places[marked])
        expect(page.locator(".board .side.marked:visible")).to_have_count(die.count(marked))
    expect(page.locator(".flag-number")).to_be_hidden()
    by_arrows(page, route[-1])
    expect(page.locator(".flag-number")).to_be_visible()
    expect(page.locator("#place")).to_contain_text("Your best")
    drawn = part(page, "trail").inner_html()
    page.reload()
    assert part(page, "trail").inner_html() == drawn
    expect(part(page, "trail").locator(".groove")).to_have_count(len(route) + 1)


def test_a_review_steps_by_keys_slider_and_swipe(visit):
    page = visit("/path/1/")
    puzzle_on(page)
    by_arrows(page, longer(best_route(1), 4))
    page.locator("#place").get_by_role("link", name="Where did I lose rolls?").press("Enter")
    button(page, "Show me").click()
    page.wait_for_load_state()
    expect(page.locator(".cost")).to_have_text(["+4"])
    page.get_by_label("Rolls made").fill("4")
    page.get_by_label("Rolls made").blur()
    page.keyboard.press("ArrowLeft")
    expect(part(page, "rolls")).to_have_text("3")
    page.locator(".board").hover(position={"x": 200, "y": 200})
    page.mouse.down()
    page.locator(".board").hover(position={"x": 160, "y": 200})
    page.mouse.up()
    expect(part(page, "message")).to_contain_text("Roll 3")
    button(page, "Try again from here").click()
    expect(page.locator("#path [data-part=rolls]")).to_have_text("2")


def test_a_hint_that_never_reached_the_site_is_asked_about_again(visit):
    page = dealt(visit)
    button(page, "Hint").click()
    page.context.set_offline(True)
    button(page, "Show the hint").click()
    expect(part(page, "message")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    button(page, "Hint").click()
    expect(page.get_by_role("dialog")).to_contain_text("counts as a loss")

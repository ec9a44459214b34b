"""A class over several lessons and devices, its paper, and a league across a Monday."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.engines.dice_path import solve
from tests import clock
from tests.browser import chromium
from tests.browser.chromium import PHONE, TABLET, button, by_arrows, in_view, link, part, saved
from tests.browser.routes import puzzle_on
from tests.browser.test_groups import cells, join, post, signed_up, win
from tests.live_site import LiveSite

MILLIMETRE = 96 / 25.4
EVERY_RULE = [
    f"title: {'W' * 60}",
    "total: 250",
    "flag: 3",
    "S . . . . . . . . . . .",
    ". # 3 * / ) % [ ! . . .",
    *[". " * 12] * 9,
    ". " * 11 + "F",
]


def type_code(page, code):
    page.get_by_label("Code", exact=True).fill(code.lower())
    button(page, "Go").click()


def pages_of(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_a_pupil_joins_by_code_comes_back_on_another_tablet_and_is_followed_into_a_second_set(site, visit):
    making = "made = walks(None); made.boards().update(link_only=True); print(made.slug)"
    slug = site.python(f"from tests.groups.classroom import walks; {making}")
    teacher = signed_up(visit)
    teacher.goto(post(teacher, f"/groups/new/{slug}/", name="Year 5"))
    assert in_view(teacher, part(teacher, "code"))
    first = visit("/join/", **TABLET)
    type_code(first, part(teacher, "code").inner_text())
    join(first, "Sam")
    link(first, "Play board 1").click()
    saved(first)
    win(first, "EE")

    link(teacher, "Members").click()
    second = visit("/join/", **TABLET)
    type_code(second, teacher.locator(".slips .code").inner_text())
    link(second, "Play board 2").click()
    saved(second)
    by_arrows(second, "EEW")
    saved(second)

    link(teacher, "Results").click()
    expect(cells(teacher, "Sam")).to_have_text(["3", "★★★ 2 rolls", "Begun", "Not begun"])
    expect(teacher.locator("#hardest")).to_contain_text("Walk 2")
    link(teacher, "Begun").click()
    button(teacher, "Show me").click()
    expect(part(teacher, "message")).to_have_text("Roll 3, west, lost 2 rolls. East was best.")
    button(teacher, "One roll on").click()
    expect(part(teacher, "message")).to_have_text("Stopped here, after 3 rolls.")
    button(teacher, "Solve together from here").click()
    saved(teacher)
    expect(teacher.locator("body")).not_to_contain_text(re.compile(r"Sam|Teacher"))
    by_arrows(teacher, "EE")
    expect(part(teacher, "finish")).to_contain_text("5 rolls")

    link(teacher, "Back to the group").first.click()
    link(teacher, "Results").click()
    link(teacher, "Set another…").click()
    button(teacher, "First rolls").click()
    expect(cells(teacher, "Sam").first).to_have_text("0")
    link(teacher, "Short walks").click()
    expect(cells(teacher, "Sam").first).to_have_text("3")
    second.goto("/")
    expect(second.locator(".banner")).to_contain_text("Set now: First rolls")


@pytest.mark.journey
def test_a_league_of_three_across_a_monday(tmp_path, visit):
    sunday = clock.START + timedelta(days=6 - clock.START.weekday())
    ahead = clock.AHEAD + (sunday - timezone.now()).total_seconds()
    with LiveSite(tmp_path, "--only=web", TEST_CLOCK_AHEAD=str(ahead)) as site:
        ada = signed_up(visit, base_url=site.url)
        ada.goto("/daily/")
        route = solve(puzzle_on(ada)).route
        link(ada, "Start a league with friends").click()
        ada.get_by_label("League’s name").fill("Cousins")
        ada.get_by_label("Nickname").fill("Ada")
        button(ada, "Start the league").click()
        code = part(ada, "code").inner_text()
        bo, cy = (visit("/join/", base_url=site.url, **PHONE) for _ in range(2))
        for page, nickname in ((bo, "Bo"), (cy, "Cy")):
            type_code(page, code)
            page.get_by_label("Nickname").fill(nickname)
            button(page, "Join and play").click()
            expect(page.locator(".scores .mine")).to_contain_text(nickname)
        link(bo, "Today’s board").click()
        saved(bo)
        win(bo, route)
        cy.reload()
        expect(cy.locator(".scores tbody tr", has_text="Bo").locator("td").last).to_have_text("0")
        link(cy, "Today’s dice").click()
        button(cy, "Play today’s dice").click()
        for _ in range(13):
            cy.locator("#roll").click()
            chromium.settled(cy)
            chromium.fill_by_mouse(cy)
        cy.wait_for_url("**/result/")
        cy.goto("/")
        link(cy, "Open the league").click()
        cys = int(cy.locator(".scores .mine td").last.inner_text())
        assert cys > 0

        site.stop()
        site.environment["TEST_CLOCK_AHEAD"] = str(ahead + 86400)
        site.start()
        link(ada, "Results").click()
        expect(part(ada, "last-week")).to_contain_text("Cy" if cys > 150 else "Bo")
        expect(ada.locator(".scores tbody td:last-child")).to_have_text(["0"] * 3)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_boards_own_page_prints_one_sheet_whose_squares_fit_a_die(visit, paper):
    page = visit("/path/1/")
    width = puzzle_on(page).width
    assert pages_of(page, paper) == 1
    page.emulate_media(media="print")
    expect(page.locator("#path")).to_be_hidden()
    assert page.locator(".sheet-board .squares").bounding_box()["width"] / width >= 16 * MILLIMETRE


def test_the_largest_board_with_every_rule_stays_on_one_page_and_a_set_splits_none(site, visit):
    making = f"""
from tests.groups.classroom import *
made = walks(None, 0)
puzzle = dice_path.parse(chr(10).join({EVERY_RULE!r}))
for place in range(2):
    board = Board.objects.add_solved_here(puzzle, kind=Kind.PUBLISHED, link_only=True)
    made.entries.create(position=place, board=board)
print(made.slug)
"""
    page = visit(f"/sets/{site.python(making)}/print/")
    assert [pages_of(page, paper) for paper in ("A4", "Letter")] == [2, 2]

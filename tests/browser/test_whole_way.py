from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.chromium import PHONE, after_win, button, by_arrows, link, new_name, part, saved, sign_up
from tests.moves import best_route

WAYS = [chromium.by_tapping, chromium.by_swiping, chromium.by_wasd, chromium.by_pad, by_arrows]


@pytest.mark.journey
def test_from_a_guests_first_roll_to_a_rival_on_their_own_board(visit):
    author, rival = new_name("Ada"), new_name("Bob")
    page = visit("/", **PHONE)
    saved(page)
    by_arrows(page, best_route(1))
    after_win(page, "Sign up")
    sign_up(page, author)

    page.goto("/path/2/")
    for number, roll_by in zip(range(2, 13), cycle(WAYS)):
        page.wait_for_url(f"/path/{number}/")
        saved(page)
        roll_by(page, best_route(number))
        expect(page.locator(".win .stars")).to_have_accessible_name("3 of 3 stars")
        assert page.evaluate("scrollY") == 0
        after_win(page, "Next board" if number < 12 else "What comes next")
    link(page, "Practise without end").click()
    page.wait_for_url("/practice/")
    page.goto("/scores/overall/")
    expect(page.locator(".mine td").nth(1)).to_have_text("36")

    page.goto("/editor/")
    chromium.import_text(page, f"title: By {author}\nflag: 6\nS...\n.#4.\n...*\n...F")
    expect(part(page, "par")).to_have_text("10")
    button(page, "Publish…").click()
    button(page, "Publish").click()
    page.wait_for_url("/boards/*/")

    other = visit("/accounts/signup/?next=/boards/")
    sign_up(other, rival)
    other.get_by_role("link", name=f"By {author}").click()
    saved(other)
    by_arrows(other, "EEESSSWNES")
    expect(other.locator("#place")).to_contain_text("1st on this board")

    page.reload()
    expect(page.locator(".scores tbody tr")).to_have_text([f"1 {rival} 3100"])

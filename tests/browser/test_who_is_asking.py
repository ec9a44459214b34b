"""One browser, with several tabs, several people, lost replies and Back."""

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.chromium import button, by_arrows, cell, draft_saved, link, new_name, part, saved
from tests.browser.network import Gate
from tests.moves import best_route, longer

ROUTE = best_route(1)
NO_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError'); }"


def reconnect(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def own_data(page):
    return page.request.get("/accounts/everything.json").json()


def drop_posts(gate):
    gate.treat = lambda route: route.abort() if route.request.method == "POST" else route.continue_()


def win_unsent(page):
    """Gives the gate that keeps the win from the site."""
    gate = Gate(page, "**/path/1/")
    saved(page)
    drop_posts(gate)
    by_arrows(page, ROUTE)
    expect(part(page, "unsaved")).to_be_visible()
    return gate


def test_first_wins_in_two_tabs_make_one_guest_whichever_reply_is_slower(visit):
    first = visit("/path/1/")
    second = first.context.new_page()
    second.goto("/path/1/")
    gates = [Gate(page, "**/path/1/") for page in (first, second)]
    for page, gate, route in zip((first, second), gates, (ROUTE, longer(ROUTE, 2)), strict=True):
        saved(page)
        gate.hold()
        by_arrows(page, route)
    replies = [gate.held[0].fetch() for gate in gates]
    assert len({reply.headers["page-owner"] for reply in replies}) == 1
    for gate, reply in reversed(list(zip(gates, replies, strict=True))):
        gate.open()
        gate.held[0].fulfill(response=reply)
        saved(gate.page)
    assert [row["stars"] for row in own_data(first)["dice_path"]] == [3]


def test_the_games_tab_shows_the_whole_card_of_a_win_that_another_tab_delivered(visit):
    page = visit("/path/1/")
    win_unsent(page)
    page.context.new_page().goto("/about/")
    expect(page.locator("#place")).to_contain_text("Your best")
    expect(page.locator("#best")).to_contain_text("Edit a copy")
    saved(page)


def test_any_page_that_delivers_a_win_shows_it(visit):
    page = visit("/path/1/")
    win_unsent(page)
    other = page.context.new_page()
    page.close()
    other.goto("/scores/path/1/")
    expect(other.get_by_text("You would stand")).to_be_visible()


def test_play_whose_cookie_was_cleared_is_not_sent_and_is_mentioned_once(visit):
    page = visit("/path/1/")
    by_arrows(page, ROUTE[0])
    saved(page)
    page.keyboard.press("r")
    saved(page)
    win_unsent(page)
    later, posts = page.context.new_page(), []
    page.close()
    later.context.clear_cookies()
    later.on("request", lambda request: request.method == "POST" and posts.append(request))
    later.goto("/path/")
    expect(later.locator(".notice")).to_contain_text("is not saved, because its player is not signed in")
    later.reload()
    assert later.locator(".notice").count() == 0
    assert posts == []


def test_deleting_a_player_clears_their_unsent_play(visit):
    page = visit("/path/1/")
    by_arrows(page, ROUTE[0])
    saved(page)
    page.keyboard.press("r")
    saved(page)
    win_unsent(page)
    later = page.context.new_page()
    page.close()
    later.route("**/path/1/**", lambda route: route.abort())
    later.goto("/accounts/delete/")
    later.locator("main form button").click()
    expect(later.locator(".notice")).to_have_text("Your data is deleted.")
    later.wait_for_load_state()
    assert ROUTE not in later.evaluate("JSON.stringify(localStorage)")


def test_a_drawing_that_no_storage_keeps_says_so_and_asks_before_closing(visit):
    page = visit("/editor/")
    page.add_init_script(NO_STORAGE)
    button(page, "Draw a new board").click()
    draft_saved(page)
    page.context.set_offline(True)
    cell(page, 1, 1).click()
    expect(part(page, "trouble")).to_contain_text("It is not kept in this browser")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()


def test_a_win_on_the_home_page_is_shown_without_a_console_error(visit):
    page, errors = visit("/"), []
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    by_arrows(page, ROUTE)
    expect(page.locator("#place")).to_contain_text("Your best")
    assert errors == []


@pytest.fixture(params=["without the back-forward cache", "with it"])
def shared_computer(request, browser, site):
    keeps = ["--disable-back-forward-cache"] if request.param == "with it" else []
    with browser.browser_type.launch(executable_path=chromium.CHROMIUM, ignore_default_args=keeps) as own:
        yield own.new_page(base_url=site.url)


def test_back_shows_the_next_person_nothing_of_the_last(shared_computer):
    page, name = shared_computer, new_name()
    page.goto("/accounts/signup/")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Email").fill("private@example.org")
    page.get_by_label("Password").fill("short")
    button(page, "Sign up").click()
    expect(page.locator(".errorlist")).to_be_visible()
    chromium.sign_up(page, name)
    page.goto("/accounts/email/")
    link(page, name).click()
    button(page, "Sign out").click()
    expect(link(page, "Sign in")).to_be_visible()
    for _ in range(5):
        page.evaluate("history.back()")
        page.wait_for_timeout(300)
        expect(link(page, "Sign in").first).to_be_visible()
        shown = page.content() + str(page.locator("input").evaluate_all("all => all.map(field => field.value)"))
        assert "private@example.org" not in shown
        assert name not in shown or "/players/" in page.url  # a profile is public
    assert page.url.endswith("/accounts/signup/")


def test_back_fills_in_no_name_or_address_without_javascript(browser, site):
    with browser.new_context(base_url=site.url, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto("/accounts/signup/")
        page.get_by_label("Name").fill(new_name())
        page.get_by_label("Email").fill("private@example.org")
        page.goto("/path/")
        page.go_back()
        expect(page.get_by_label("Name")).to_have_value("")
        expect(page.get_by_label("Email")).to_have_value("")

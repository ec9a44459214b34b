"""Walks one visitor through every page of the site, pausing on each."""

import re
from dataclasses import replace
from types import SimpleNamespace

from playwright.sync_api import expect

from games.dice_path.chapters import read_board
from games.engines.dice_path import Square, solve, write
from tests.browser import chromium, pad
from tests.browser.chromium import button, link, opponent, part, settled
from tests.browser.routes import puzzle_on, wasteful_route
from tests.moves import best_route
from tests.visitor import Visitor


def tour(page, name):
    """Yields a label whenever there is a new page, or a new state of one, to look at."""
    for address in ["/", "/path/", "/daily/", "/daily/archive/", "/boards/", "/editor/", "/settings/", "/nowhere/"]:
        page.goto(address)
        yield address
    for address in ["/about/", "/privacy/", "/path/rules/", "/five-dice/rules/", "/practice/"]:
        page.goto(address)
        yield address
    # Practice is first, since a newcomer gets no total, where a win over par may not exist.
    yield from _practice(page)
    yield from _dice_path(page)
    yield from _signing_up(page, name)
    yield from _five_dice(page)
    yield from _same_dice(page)
    yield from _with_friends(page)
    yield from _duels_and_news(page)
    yield from _pad_and_nordic(page)
    yield from _editor(page)
    for address in ["/scores/", "/scores/path/1/", "/scores/five-dice/", "/scores/accuracy/", f"/players/{name}/", "/"]:
        page.goto(address)
        yield f"{address} as a player"
    page.goto("/scores/")
    page.get_by_text("Choose another table").click()
    yield "choosing a table"
    for address in ["", "name/", "email/", "password/change/", "logout/", "delete/"]:
        page.goto(f"/accounts/{address}")
        yield f"/accounts/{address}"
    page.get_by_label("Withdraw them").check()
    page.get_by_label("Your password").fill(chromium.PASSWORD)
    button(page, "Delete my account").click()
    expect(link(page, "Sign in")).to_be_visible()


def _practice(page):
    page.goto("/practice/")
    button(page, "Start practising").click()
    puzzle = puzzle_on(page)
    yield "a practice board"
    button(page, "Hint").click()
    yield "the price of a hint"
    button(page, "Keep trying").click()
    chromium.by_arrows(page, wasteful_route(puzzle))
    page.locator(".review-link").press("Enter")
    expect(button(page, "Show me")).to_be_visible()
    yield "the price of a review"
    button(page, "Show me").click()
    expect(button(page, "Try again from here")).to_be_visible()
    yield "a route's review"
    page.goto("/practice/")
    yield "a rating"


def _dice_path(page):
    page.goto("/path/1/")
    chromium.saved(page)
    chromium.by_arrows(page, best_route(1))
    expect(page.locator("#place")).to_contain_text("Your best")
    yield "a win"
    page.goto("/daily/")
    chromium.saved(page)
    chromium.by_arrows(page, solve(puzzle_on(page)).route)
    expect(page.locator("#place")).to_contain_text("Streak")
    yield "a daily win"
    chromium.unlock(page, map(best_route, range(1, 12)))
    page.goto("/path/12/")
    chromium.saved(page)
    chromium.by_arrows(page, best_route(12)[:7])
    button(page, "Hint").click()
    expect(part(page, "message")).to_contain_text("Hint")
    yield "dice-path"
    button(page, "How to play").click()
    yield "a board’s rules"
    page.goto("/")
    yield "home"


def _signing_up(page, name):
    for address in ["login/", "password/reset/", "password/reset/done/", "password/reset/key/1-k/", "signup/"]:
        page.goto(f"/accounts/{address}")
        yield f"/accounts/{address}"
    chromium.sign_up(page, name)


def _five_dice(page):
    page.goto("/five-dice/")
    yield "/five-dice/"
    page.get_by_text("More computers").click()
    page.get_by_text("Pass one device around").click()
    yield "the lobby, unfolded"
    opponent(page, "Expert").check()
    button(page, "Play the computer").click()
    for turn in range(13):
        page.locator("#roll").click()
        settled(page)
        if turn == 6:
            page.locator(".hold").first.click()
            yield "five-dice"
            page.locator("#coach").click()
            settled(page)
            yield "a question"
            button(page, "Go back").click()
        chromium.fill_by_mouse(page)
    yield "the end"
    button(page, "How to play").click()
    yield "a card’s rules"
    button(page, "Close").click()
    link(page, "Fair dice").click()
    yield "fair dice"
    link(page, "Back to the game").click()
    link(page, "Review").click()
    expect(part(page, "split")).to_be_visible()
    yield "a review"
    page.locator(".lesson").first.click()
    yield "a review’s step"
    link(page, "Back to the lessons").click()
    yield from _training(page)


def _training(page):
    link(page, "Retry my mistakes").click()
    yield "a retry"
    page.locator(".boxes button").first.click()
    yield "a retry's answer"
    page.goto("/five-dice/drills/")
    yield "a drill"
    page.locator(".boxes button").first.click()
    yield "a drill's answer"
    link(page, "All choices").click()
    yield "any position"
    page.goto("/five-dice/position/")
    yield "no position yet"


def _same_dice(page):
    page.goto("/five-dice/today/")
    yield "today's dice"
    button(page, "Play today’s dice").click()
    for _ in range(13):
        page.locator("#roll").click()
        settled(page)
        chromium.fill_by_mouse(page)
    expect(page.locator(".bars")).to_be_visible()
    yield "the result of today's dice"
    link(page, "Invite a friend").click()
    yield "play these dice"


def _with_friends(page):
    page.goto("/five-dice/")
    button(page, "Play with friends now").click()
    button(page, "Sharp").click()
    expect(button(page, "Start the game")).to_be_visible()
    yield "gathering"
    button(page, "Start the game").click()
    page.locator("#roll").click()
    settled(page)
    yield "a live game"


def _duels_and_news(page):
    page.goto("/five-dice/duel/")
    yield "duels"
    button(page, "Duel now").click()
    for turn in range(13):
        page.locator("#roll").click()
        settled(page)
        if turn == 3:
            yield "a duel"
        chromium.fill_by_mouse(page)
    expect(button(page, "Duel again")).to_be_visible()
    yield "a duel that waits"
    rival = Visitor(SimpleNamespace(url=page.url.partition("/five-dice/")[0]))
    rival.play_out(rival.post("/five-dice/duel/").headers["Location"])
    rival.play_out(rival.post(f"/inbox/challenge/{page.locator('#account').inner_text()}/").headers["Location"])
    page.goto("/inbox/")
    yield "news"
    page.get_by_role("link", name=re.compile("^You .* Guest")).click()
    yield "a duel’s result"
    button(page, "Block this player").click()
    yield "blocking"
    link(page, "Alerts").click()
    page.get_by_label("A reminder of the dailies").check()
    yield "alerts"


def _pad_and_nordic(page):
    page.goto("/five-dice/pad/")
    yield "the pad’s front"
    pad.begin(page, ["W" * 16, "Bob"])
    pad.enter(page, "five_alike", 50)
    button(page, "Tap in dice").click()
    pad.tap_in(page, "12234")
    yield "the pad"
    pad.open_box(page, "any")
    yield "a box on the pad"
    button(page, "Close").click()
    link(page, "New game, and wins").click()
    yield "the pad’s games"
    page.goto("/five-dice/position/?rules=nordic&dice=56556")
    yield "a Nordic position"


def _editor(page):
    page.goto("/editor/")
    puzzle = replace(read_board(9).painted("*", Square(1, 1)), title="Four gems")
    chromium.import_text(page, write(puzzle))
    expect(part(page, "idle")).to_contain_text(re.compile("Makes no difference|Every"))
    yield "editor"
    if button(page, "Resize").is_visible():
        button(page, "Resize").click()
        yield "resizing"
        button(page, "Done").click()
    button(page, "Publish…").click()
    yield "publishing"
    button(page, "Publish").click()
    chromium.saved(page)
    yield "a published board"
    link(page, "Correct or withdraw").click()
    yield "correcting"
    yield from _figures(page, board := page.url.removesuffix("details/"), solve(puzzle).route)
    yield from _groups(page, board)
    yield from _sets(page)
    page.goto("/boards/")
    page.get_by_text("Filters").click()
    yield "a full gallery"


def _figures(page, board, route):
    page.goto(f"{board}figures/")
    yield "a board that nobody has begun"
    for played in (route, route[:3]):
        assert Visitor(SimpleNamespace(url=board)).move("", route=played).is_success
    page.reload()
    page.get_by_text("The heat map in words").click()
    yield "an author's figures"


def _groups(page, board):
    page.goto(board)
    button(page, "Add to a set…").click()
    page.get_by_label("Add it to").select_option("new")
    button(page, "Add").click()
    page.wait_for_url("**/edit/")
    page.goto(page.url.removesuffix("edit/"))
    link(page, "Open a group").click()
    yield "opening a group"
    page.get_by_label("Group’s name").fill("W" * 60)
    button(page, "Open the group").click()
    expect(part(page, "link")).to_be_visible()
    group = page.url
    yield "a group’s invitation"
    own = page.context.cookies()
    page.context.clear_cookies()
    page.goto(group)
    yield "joining a group"
    page.get_by_label("Nickname").fill("W" * 30)
    button(page, "Join and play").click()
    link(page, "Play board 1").click()
    chromium.saved(page)
    chromium.by_arrows(page, solve(puzzle_on(page)).route)
    expect(page.locator("#place")).to_contain_text("Your best")
    yield "a member’s win"
    for address in (group, f"{group}not-you/"):
        page.goto(address)
        yield f"{address} as a member"
    page.context.add_cookies(own)
    page.goto(f"{group}results/")
    yield "a group’s results"
    button(page, "Manage…").click()
    yield "managing a group"
    button(page, "Done").click()
    link(page, "W" * 30).click()
    yield "a member"
    for address in ("members/", "sets/"):
        page.goto(group + address)
        yield f"a group’s {address}"
    page.goto(f"{group}results/")
    page.locator(".grid td a").click()
    yield "a member’s route"
    button(page, "Solve together from here").click()
    chromium.saved(page)
    yield "the projector"
    for address in ("/join/", "/sets/gentle/print/", "/sets/gentle/print/key/", "/groups/new/"):
        page.goto(address)
        yield address
    page.get_by_label("League’s name").fill("W" * 60)
    button(page, "Start the league").click()
    link(page, "Results").click()
    yield "a league"


def _sets(page):
    page.goto("/sets/gentle/")
    yield "a set"
    link(page, "Play board 1").click()
    chromium.saved(page)
    chromium.by_arrows(page, solve(puzzle_on(page)).route)
    expect(page.locator("#place")).to_contain_text("Your best")
    yield "a win in a set"
    button(page, "Add to a set…").click()
    yield "adding to a set"
    button(page, "Add").click()
    yield "arranging a set"
    for address in ["/sets/", "/sets/new/", "/sets/gentle/finale/"]:
        page.goto(address)
        yield address

"""Five Dice among friends, each in a browser of their own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, button, faces_on_table, in_view, part, settled
from tests.browser.five_dice import gather, roll
from tests.browser.network import Gate
from tests.live_site import eventually

pytestmark = pytest.mark.slow


def change(site, page, statement):
    """Runs it in the site, with that page's `game`."""
    imports = "from datetime import timedelta\nfrom tests.five_dice.logs import *"
    site.python(f"{imports}\ngame = Game.at({page.url.split('/')[4]!r})\n{statement}")


def begin(visit, *computers, **options):
    host, friend = gather(visit, **options)
    expect(host.locator(".roster li")).to_have_count(2)
    for level in computers:
        button(host, level).click()
    button(host, "Start the game").click()
    for page in (host, friend):
        expect(page.locator("#five")).to_be_visible()
    return host, friend


def test_where_streams_are_blocked_a_page_polls_and_tells_its_player_their_turn(visit):
    host, friend = gather(visit)
    expect(friend.get_by_text("You are in")).to_be_visible()
    Gate(friend, "**/events").drop()
    button(host, "Start the game").click()
    expect(friend.locator(".seat .presence.here")).to_have_count(2)
    expect(part(friend, "says")).to_contain_text("to roll")
    host.locator("#roll").click()
    expect(friend.locator("#spoken")).to_contain_text("Rolled")
    assert faces_on_table(friend) == faces_on_table(host)
    host.locator("#box-any").click()
    expect(friend).to_have_title(re.compile("^Your turn"))
    expect(friend.locator("#spoken")).to_contain_text("Your roll")
    friend.close()
    expect(host.locator(".seat .presence.here")).to_have_count(1)


@pytest.mark.main
def test_a_typed_name_a_second_tab_and_a_friend_who_leaves_and_returns(visit):
    host, friend = gather(visit)
    expect(host.locator(".roster li")).to_have_count(2)
    host.get_by_label("Your name").fill("Hana")
    button(host, "Start the game").click()
    expect(friend.locator(".seat .name")).to_have_text(["Hana", "Cleo"])

    expect(friend.locator(".seat .presence.here")).to_have_count(2)
    with host.expect_request(lambda request: request.post_data == "do=here", timeout=5000):
        token = next(cookie["value"] for cookie in host.context.cookies() if cookie["name"] == "csrftoken")
        host.request.post(host.url, form={"do": "away"}, headers={"X-CSRFToken": token})  # as a closing tab does

    button(friend, "Leave the game…").click()
    button(friend, "Leave").click()
    expect(host.locator("#notices")).to_contain_text("A computer now plays for Cleo.")
    expect(button(friend, "Play with friends now")).to_be_visible()
    friend.goto(host.url)
    friend.locator("#take-back").click()
    expect(host.locator("#notices")).to_contain_text("Cleo is back.")


def test_without_javascript_it_works_by_reloading(visit):
    host, friend = gather(visit, java_script_enabled=False, reduced_motion="reduce", **PHONE)
    host.get_by_role("link", name="Look again").click()
    button(host, "Start the game").click()
    host.locator("#roll").click()
    host.locator("#box-any").click()
    expect(part(host, "says")).to_contain_text("Cleo to roll")
    friend.get_by_role("link", name="Look again").click()
    friend.locator("#roll").click()
    expect(part(friend, "rolls-left")).to_have_text("2 left")


def test_a_host_on_a_phone_sees_who_has_come_and_can_start_without_scrolling(visit):
    host, _ = gather(visit, **PHONE)
    expect(button(host, "Start the game")).to_be_in_viewport(ratio=1)
    expect(host.get_by_text("You, Cleo")).to_be_in_viewport()


def test_the_last_round_leaves_all_thirteen_boxes_in_view_on_a_phone(visit):
    host, _ = begin(visit, "Relaxed", "Sharp", "Expert", "Master", **PHONE)
    roll(host)
    assert [in_view(host, row) for row in host.locator("[data-box]").all()] == [True] * 13


def test_the_leaving_dialog_follows_who_is_left(visit):
    host, friend = begin(visit)
    button(friend, "Leave the game…").click()
    expect(friend.get_by_text("You can take it back")).to_be_visible()
    button(friend, "Leave").click()
    expect(host.locator("#notices")).to_contain_text("A computer now plays for Cleo.")
    button(host, "Leave the game…").click()
    expect(host.get_by_text("leaving ends it for good")).to_be_visible()
    expect(host.get_by_text("You can take it back")).to_be_hidden()
    button(host, "End the game").click()
    expect(host.get_by_text("You have left the game.")).to_be_visible()


def test_a_thinker_is_warned_and_keeps_their_holds_and_a_stand_in_takes_two_taps(visit, site):
    host, friend = begin(visit, **PHONE)
    roll(host)
    host.locator(".hold").first.tap()
    change(site, host, "game.updated -= timedelta(minutes=2); game.changes += 9; game.save()")
    expect(part(host, "says")).to_contain_text("A computer can now be asked")
    expect(host).to_have_title(re.compile("Still there"))
    expect(host.locator("#hold-1")).to_be_checked()
    friend.locator("#stand-in").tap()
    expect(button(friend, "Keep waiting")).to_be_focused()
    button(friend, "Let it play").press("Enter")
    expect(button(host, "Take your seat back")).to_be_visible()


def test_the_closing_turns_play_out_and_the_ending_stays(visit, site):
    host, friend = begin(visit, "Relaxed")
    change(site, host, "up_to_the_last_move(game)")
    expect(friend.locator(".offer")).to_have_count(1)
    with friend.expect_response(lambda reply: "since=" in reply.url and reply.status == 204):
        friend.locator(".offer").click()
        settled(friend)
        if friend.locator("#confirm").count():
            friend.locator("#confirm").press("Enter")
        expect(part(friend, "says")).to_have_text("Relaxed is rolling.")
    expect(friend.locator(".end").get_by_role("link", name="Sign up")).to_be_visible()
    expect(friend.locator(".last-round li")).to_have_count(3)


def test_a_stream_that_has_missed_two_heartbeats_is_opened_again(visit):
    host = visit("/five-dice/")
    host.clock.install()
    silent = []
    host.route("**/events", lambda route: silent.append(route))
    button(host, "Play with friends now").click()
    expect(host.locator("#roster")).to_be_visible()
    eventually(lambda: host.evaluate("true") and silent)
    host.clock.pause_at(host.evaluate("Date.now()") / 1000 + 25)
    assert len(silent) == 1
    with host.expect_request("**/events"):
        host.clock.run_for(21_000)

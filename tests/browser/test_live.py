"""Five Dice among friends, each in a browser of their own."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, button, faces_on_table, part
from tests.browser.network import Gate


def gather(visit, **options):
    """A host and a guest with their game begun."""
    host = visit("/five-dice/", **options)
    button(host, "Play with friends").click()
    friend = visit(part(host, "link").inner_text(), **options)
    friend.get_by_label("Your name").fill("Cleo")
    button(friend, "Join the game").click()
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
    expect(button(friend, "Play with friends")).to_be_visible()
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

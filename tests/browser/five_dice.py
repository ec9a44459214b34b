"""Gets a browser into a game of Five Dice, and through it."""

import re

from tests.browser.chromium import button, part, settled


def start(visit, way="Play solo", **options):
    page = visit("/five-dice/", **options)
    button(page, way).click()
    page.wait_for_url(re.compile(r"/five-dice/\w+/"))
    return page


def roll(page):
    page.locator("#roll").click()
    settled(page)


def play_badly(page):
    """Posts a whole solo game, filling each box in turn after one roll."""
    page.goto("/five-dice/")
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    address = page.request.post("/five-dice/", form={"kind": "solo"}, headers={"X-CSRFToken": token}).url
    for version in range(0, 26, 2):
        headers = {"X-CSRFToken": token, "HX-Request": "true"}
        rolled = page.request.post(address, form={"version": version, "do": "roll"}, headers=headers).text()
        box = re.search(r'id="box-(\w+)"', rolled)[1]
        page.request.post(address, form={"version": version + 1, "do": f"{box}!"}, headers=headers)
    page.goto(address)


def gather(visit, **options):
    """A host and a guest with their game begun."""
    host = visit("/five-dice/", **options)
    button(host, "Play with friends now").click()
    friend = visit(part(host, "link").inner_text(), **options)
    friend.get_by_label("Your name").fill("Cleo")
    button(friend, "Join the game").click()
    return host, friend

"""Does on the score pad what a family would."""

from tests.browser.chromium import button


def begin(page, names, card="Classic"):
    page.wait_for_load_state()
    for place, name in enumerate(names, 1):
        page.get_by_label(f"Player {place}").fill(name)
    page.get_by_label(card, exact=True).check()
    button(page, "Start a game").click()


def open_box(page, box, player=0):
    page.locator(f"#player-{player}").click()
    page.locator(f"#box-{box}-{player}").click()


def enter(page, box, score, player=0):
    open_box(page, box, player)
    button(page, str(score)).click()


def tap_in(page, dice):
    for face in dice:
        page.get_by_role("button", name=f"Add a {face}").last.click()


def total(page, player=0):
    return page.locator(f"#player-{player} b")


def fill_the_rest(page, players):
    """With 0 wherever that is possible, and else 6."""
    for player in range(players):
        page.locator(f"#player-{player}").click()
        for box in page.locator(f".choose[data-player='{player}']").evaluate_all("all => all.map(box => box.value)"):
            enter(page, box, 6 if box == "any" else 0, player)

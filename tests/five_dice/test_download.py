"""Five Dice's part of "Download everything"."""

import pytest

from tests.five_dice.test_live import begun
from tests.moves import play_out, start_game

pytestmark = pytest.mark.usefixtures("table")


def addresses(client, key):
    return [row["address"] for row in client.get("/accounts/everything.json").json()[key]]


def test_each_own_game_has_its_address_finished_or_not(ada):
    play_out(ada, finished := start_game(ada))
    begun_only = start_game(ada)
    assert addresses(ada, "five_dice") == [finished.get_absolute_url(), begun_only.get_absolute_url()]


def test_a_game_among_friends_has_its_address(ada, bob):
    game = begun(ada, bob)
    assert addresses(bob, "five_dice_with_friends") == [game.get_absolute_url()]


def test_a_drill_has_its_address(ada):
    answered = ada.post("/five-dice/drills/", {"dice": "11666", "rolls_left": 0, "times": 0, "do": "ones"})
    assert addresses(ada, "five_dice_drills") == [answered.url]

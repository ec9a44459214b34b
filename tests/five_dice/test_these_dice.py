""" "Play these dice": a solo game on the dice of a seat in another."""

import io
import re

import pytest

from dicesite.accounts import account_data
from games.engines.five_dice.same_dice import actions_of
from games.five_dice.models import Game
from games.players.models import Player, Standing
from tests.five_dice.logs import (
    score_of,
)
from tests.five_dice.playing import (
    TODAY,
    at,
    begun,
    checker_in_the_docs,
    finish,
    finished,
    play_as_master,
    played,
    words,
)
from tests.moves import act, play_out, start_at, start_game

pytestmark = pytest.mark.usefixtures("table")


def test_known_dice_neither_displace_a_game_nor_are_displaced(ada, bob):
    act(ada, mine := start_game(ada), "roll")
    for address in (TODAY, at(finished(bob), "dice/")):
        act(ada, start_at(ada, address), "roll")
    assert Game.objects.open_to(ada.player).count() == 3
    ada.post("/five-dice/", {"kind": "solo", "give_up": mine.slug})
    assert list(Game.objects.filter(state=Game.State.ABANDONED)) == [mine]


def test_known_dice_count_on_no_table_even_after_a_rebuild(ada, bob):
    played(ada)
    played(ada, at(finished(bob), "dice/"))
    account_data.rebuild([ada.player.pk])
    assert not Standing.objects.filter(player=ada.player).exists()
    assert [(seat.score, seat.decisions) for seat in ada.player.seats.all()] == [(None, 0)] * 2
    assert not ada.player.seats.counting().exists()


def test_a_friend_starts_with_one_press_and_a_second_resumes(ada, guest):
    address = at(finished(ada), "dice/")
    assert "Ada scored" in words(guest.get(address))
    assert Game.objects.count() == 1
    assert start_at(guest, address) == start_at(guest, address)
    assert "Resume at turn 1" in words(guest.get(address))


def test_the_result_shows_both_cards_and_where_they_parted(ada, bob, guest):
    original = finished(ada)
    play_as_master(bob, game := start_at(bob, at(original, "dice/")))
    for client, names in [(bob, ["You", "Ada"]), (ada, ["Bob", "You"]), (guest, ["Bob", "Ada"])]:
        page = client.get(at(game, "result/"))
        both = page.context["both"]
        assert [(column.name, column.card.total) for column in both.card.columns] == [
            (names[0], score_of(game)),
            (names[1], score_of(original)),
        ]
    assert f"ahead by {score_of(game) - score_of(original)}" in words(page)
    assert both.parted.view.position.dice == original.actions[0].dice
    assert [each.verdict.is_mistake for _, each in both.parted.choices] == [False, True]


def test_a_computers_seat_gives_its_dice_and_they_pass_on_and_can_be_checked(ada, bob, guest):
    original = finished(ada, "computers", computer1="sharp")
    game = played(bob, at(original, "dice/?seat=2"))
    first_rolls = [original.as_at(version) for version in range(original.version)]
    theirs = [now.dice for now in first_rolls if now.seat == 1 and now.rolls_left == 2]
    assert [action.dice for action in game.actions[::2]] == theirs
    assert bob.get(at(game, "result/")).context["both"].second.name == "Sharp"
    onward = played(guest, at(game, "dice/"))
    assert onward.log == game.log
    assert guest.get(at(onward, "result/")).context["both"].second.name == "Bob"
    record = io.StringIO(guest.get(at(onward, "game.json")).text)
    exec(checker_in_the_docs().replace('open("game.json")', "record"), {"record": record})


def test_a_seat_of_a_live_game_can_be_played_after_its_player_has_gone(ada, bob, guest):
    live = begun(ada, bob)
    assert guest.post(at(live, "dice/")).status_code == 404
    finish(live, ada, bob)
    game = played(guest, at(live, "dice/?seat=2"))
    assert game.actions == list(actions_of(1, 2, live.actions))
    assert guest.get(at(game, "result/")).context["both"].second.name == "Bob"
    account_data.erase(bob.player)
    assert guest.get(at(game, "result/")).context["both"].second.name == "Someone"
    assert guest.post(at(live, "dice/?seat=3")).status_code == 404


def test_a_game_outlives_the_one_that_it_came_from_and_stays_off_the_tables(ada, bob):
    game = start_at(bob, address := at(finished(ada), "dice/"))
    account_data.erase(ada.player)
    play_out(bob, game)
    assert "has been deleted, so Master" in words(bob.get(at(game, "result/")))
    assert bob.get(address).status_code == 404
    assert not Standing.objects.exists()


@pytest.mark.parametrize("seats", [{}, {"kind": "people", "person1": "Rudeword", "person2": "Ben"}])
def test_a_suspended_players_names_are_not_shown(ada, bob, seats):
    game = played(bob, address := at(finished(ada, **seats), "dice/"))
    Player.objects.filter(pk=ada.player.pk).update(suspended="Rude")
    for page in (address, at(game, "result/")):
        assert not re.search(r"\bAda\b|Rudeword", words(bob.get(page)))


def test_ones_own_dice_can_be_played_again(ada):
    game = played(ada, at(finished(ada), "dice/"))
    assert "You before" in words(ada.get(at(game, "result/")))


def test_a_game_with_no_result_leads_to_itself_or_its_review(ada):
    game = start_at(ada, TODAY)
    assert ada.get(at(game, "result/")).url == game.get_absolute_url()
    game = finished(ada)
    assert ada.get(at(game, "result/")).url == at(game, "review/")

"""A player's record against their friends."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from dicesite.accounts import account_data
from dicesite.tasks import prune
from games.five_dice.models import Game, GameSeat
from games.players.models import Player
from tests.five_dice.test_live import begun, finish, press, take_turn
from tests.moves import act
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve", "table")


def record_of(client):
    return client.get(client.player.get_absolute_url()).context["career"].against_friends


def set_totals(game, *totals):
    Game.objects.filter(pk=game.pk).update(totals=totals)


def play(clients, totals):
    finish(game := begun(*clients), *clients)
    set_totals(game, *totals)
    return game


def up_to_the_last_turn(ada, bob):
    game = begun(ada, bob)
    for _ in range(25):
        take_turn((ada, bob)[game.now.seat], game)
    return game


@pytest.mark.parametrize("totals", [(250, 100), (100, 250)])
def test_a_stand_ins_result_is_on_nobodys_record(ada, bob, totals):
    press(ada, game := begun(ada, bob), "leave")
    finish(game, None, bob)
    set_totals(game, *totals)
    assert record_of(ada) == []
    assert record_of(bob) == []


def test_a_seat_that_was_taken_back_from_a_stand_in_stays_off_the_record(ada, bob):
    press(ada, game := begun(ada, bob), "leave")
    act(ada, game, "take_back")
    finish(game, ada, bob)
    assert record_of(bob) == []


def test_those_who_stayed_still_count_against_each_other(ada, bob, guest):
    press(guest, game := begun(ada, bob, guest, computers=["relaxed"]), "leave")
    finish(game, ada, bob)
    set_totals(game, 200, 100, 300, 150)
    assert record_of(ada) == [("Bob", 1, 0, 0)]


def test_leaving_with_a_full_card_takes_no_win_from_a_friend(ada, bob):
    press(ada, game := up_to_the_last_turn(ada, bob), "leave")
    finish(game, None, bob)
    set_totals(game, 100, 200)
    assert record_of(bob) == [("Ada", 1, 0, 0)]


def test_leaving_with_a_full_card_keeps_its_score_on_the_tables(ada, bob):
    press(ada, game := up_to_the_last_turn(ada, bob), "leave")
    finish(game, None, bob)
    assert ada.player.standings.get(table="five:all").figures["score"] == game.totals[0]


def test_a_game_counts_once_against_a_friend_with_two_seats(ada, bob, guest):
    play([ada, bob, guest], [200, 100, 300])
    guest.post("/accounts/login/", {"login": "bob", "password": PASSWORD})
    assert record_of(ada) == [("Bob", 0, 0, 1)]


def test_a_deleted_friend_stays_unnamed(ada, bob):
    play([ada, bob], [200, 100])
    play([ada, bob], [100, 200])
    account_data.erase(bob.player)
    assert record_of(ada) == [("Someone", 1, 0, 1)]


def test_two_deleted_friends_stay_apart(ada, bob, sign_up):
    cleo = sign_up("Cleo")
    play([ada, bob, cleo], [200, 100, 300])
    for friend in (bob, cleo):
        account_data.erase(friend.player)
    assert record_of(ada) == [("Someone", 1, 0, 0), ("Someone 2", 0, 0, 1)]


def test_a_friend_whom_an_earlier_release_deleted_is_back_on_the_record(ada, bob):
    play([ada, bob], [200, 100])
    account_data.erase(bob.player)
    GameSeat.objects.update(deleted_player="")
    assert record_of(ada) == [("Someone", 1, 0, 0)]


def test_a_suspended_friend_stays_unnamed(ada, bob):
    play([ada, bob], [200, 100])
    Player.objects.filter(pk=bob.player.pk).update(suspended="Rude")
    assert record_of(ada) == [("Someone", 1, 0, 0)]


def test_a_pruned_guest_stays_unnamed(ada, guest):
    play([ada, guest], [200, 100])
    guests = Player.objects.filter(user=None)
    guests.update(created=timezone.now() - timedelta(days=400))
    guests.get().sessions.all().delete()
    prune()
    assert record_of(ada) == [("Someone", 1, 0, 0)]


def test_a_guest_does_not_pass_for_an_account_on_the_record(ada, sign_up):
    play([ada, Client()], [200, 100])
    play([ada, sign_up("Cleo")], [100, 200])
    assert record_of(ada) == [("Cleo (guest)", 1, 0, 0), ("Cleo", 0, 0, 1)]

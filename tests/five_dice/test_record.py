"""A player's record against friends and computers, on their profile."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from dicesite.accounts import account_data
from dicesite.tasks import prune
from games.five_dice.models import Game, Seat
from games.players.models import Player
from tests.community import account
from tests.five_dice.logs import (
    LOW,
    log_of,
    store_finished,
    totals_of,
    with_log,
)
from tests.five_dice.playing import (
    begun,
    finish,
    press,
    words,
)
from tests.moves import act
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("table")


def record_of(client):
    return client.get(client.player.get_absolute_url()).context["career"].against_friends


def set_totals(game, *totals):
    for number, total in enumerate(totals):
        game.seat_set.filter(number=number).update(total=total)


def play(clients, totals):
    finish(game := begun(*clients), *clients)
    set_totals(game, *totals)
    return game


def up_to_the_last_turn(ada, bob):
    return with_log(begun(ada, bob), *log_of(LOW, LOW)[:-2])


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
    assert ada.player.standings.get(table="five:all").figures["score"] == totals_of(game)[0]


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
    Seat.objects.update(deleted_player="")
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


@pytest.mark.parametrize("totals", [(200, 150, 100), (100, 150, 200), (200, 150, 200)])
def test_of_ones_own_two_seats_the_better_counts_once(ada, bob, totals):
    store_finished([ada.player, bob.player, ada.player], totals, Game.Kind.LIVE)
    assert record_of(ada) == [("Bob", 1, 0, 0)]


def test_the_friends_who_were_played_most_are_listed_first_up_to_a_limit(ada, monkeypatch):
    monkeypatch.setattr("games.five_dice.presenters.career.MOST_FRIENDS", 2)
    for name, games in [("Once", 1), ("Thrice", 3), ("Twice", 2)]:
        friend = account(name)
        for _ in range(games):
            store_finished([ada.player, friend], [150, 150], Game.Kind.LIVE)
    assert record_of(ada) == [("Thrice", 0, 3, 0), ("Twice", 0, 2, 0)]


def test_each_computers_seat_is_on_the_record_unless_the_game_was_coached(ada):
    store_finished([ada.player, "sharp", "sharp", "master"], [200, 100, 200, 300])
    store_finished([ada.player, "relaxed"], [200, 100], own_until=3)
    records = ada.get("/players/ada/").context["career"].against_computers
    assert records == [("Relaxed", 0, 0, 0), ("Sharp", 1, 1, 0), ("Expert", 0, 0, 0), ("Master", 0, 0, 1)]


@pytest.mark.parametrize(("lately", "word"), [(5, "Improving"), (20.5, "Holding steady"), (30, "Slipping")])
def test_the_profile_says_whether_play_is_improving(ada, lately, word):
    for lost in (20, 20, lately, lately):
        store_finished([ada.player], [200], decisions=39, points_lost=lost)
    assert f"{word}. Mistakes cost {lately:.1f} points a game in the last 2" in words(ada.get("/players/Ada/"))

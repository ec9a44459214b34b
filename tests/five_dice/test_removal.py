"""Someone whom the host removes from a waiting room stays out."""

import pytest
from django.test import Client

from dicesite.accounts import account_data
from games.five_dice.models import Removal
from tests.five_dice.playing import finish, names, news, press, sign_in
from tests.moves import start_game
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("table")


@pytest.fixture
def game(ada):
    return start_game(ada, "friends")


def join_and_be_removed(client, host, game, name="Cleo"):
    press(client, game, "join", name=name)
    press(host, game, "remove", seat=game.seats[-1].pk)


@pytest.mark.parametrize("who", ["guest", "bob"])
def test_whoever_was_removed_is_refused(ada, game, who, request):
    client = request.getfixturevalue(who)
    join_and_be_removed(client, ada, game)
    assert press(client, game, "join", name="Another name").status_code == 403
    assert names(game) == ["Ada"]


def test_their_page_offers_no_join(ada, guest, game):
    join_and_be_removed(guest, ada, game)
    assert "Join the game" not in guest.get(game.get_absolute_url()).text


def test_signing_up_is_no_way_back_in(ada, guest, game):
    join_and_be_removed(guest, ada, game)
    assert guest.post("/accounts/signup/", {"username": "Cleo", "password1": PASSWORD}).status_code == 302
    assert press(guest, game, "join").status_code == 403


def test_signing_in_is_no_way_back_in(ada, bob, guest, game):
    join_and_be_removed(guest, ada, game)
    sign_in(guest, "bob")
    assert press(guest, game, "join").status_code == 403


def test_a_removed_account_gets_no_seat_by_joining_as_a_guest_and_signing_in(ada, bob, guest, game):
    join_and_be_removed(bob, ada, game)
    press(guest, game, "join", name="Cleo")
    sign_in(guest, "bob")
    assert names(game) == ["Ada"]
    assert press(guest, game, "join").status_code == 403


def test_someone_removed_as_a_guest_and_as_an_account_can_sign_in(ada, bob, guest, game):
    for client in (bob, guest):
        join_and_be_removed(client, ada, game)
    sign_in(guest, "bob")
    assert Removal.objects.get().player == bob.player


def test_an_account_whose_second_device_was_removed_can_still_leave_and_come_back(ada, bob, guest, game):
    press(bob, game, "join")
    join_and_be_removed(guest, ada, game)
    sign_in(guest, "bob")
    for button in ("leave", "join"):
        press(bob, game, button)
    assert names(game) == ["Ada", "Bob"]


def test_removing_one_of_two_seats_keeps_nobody_out(ada, bob, guest, game):
    for client in (bob, guest):
        press(client, game, "join", name="Cleo")
    sign_in(guest, "bob")
    press(ada, game, "remove", seat=game.seats[-1].pk)
    assert not Removal.objects.exists()


def test_a_removal_is_from_that_game_only(ada, bob, game):
    join_and_be_removed(bob, ada, game)
    press(ada, game, "computer", level="sharp")
    press(ada, game, "start")
    press(bob, another := start_game(ada, "friends"), "join")
    assert names(another) == ["Ada", "Bob"]


def test_a_rematch_with_a_free_seat_keeps_them_out_too(ada, bob, guest, game):
    join_and_be_removed(guest, ada, game)
    press(bob, game, "join")
    press(ada, game, "start")
    press(bob, game, "leave")
    finish(game, ada)
    press(ada, game, "rematch")
    assert press(guest, game.rematch, "join", name="Cleo").status_code == 403


def test_the_host_can_let_them_back_in(ada, guest, game):
    join_and_be_removed(guest, ada, game)
    press(ada, game, "let_back_in", removal=Removal.objects.get().pk)
    press(guest, game, "join", name="Cleo")
    assert names(game) == ["Ada", "Cleo"]


def test_their_open_page_learns_that_they_may_join_again(ada, guest, game):
    join_and_be_removed(guest, ada, game)
    page = guest.get(game.get_absolute_url())
    press(ada, game, "let_back_in", removal=Removal.objects.get().pk)
    assert news(guest, game, page)["HX-Refresh"] == "true"


def test_only_the_host_lets_anyone_back_in(ada, bob, guest, game):
    press(bob, game, "join")
    join_and_be_removed(guest, ada, game)
    for client in (bob, guest):
        assert press(client, game, "let_back_in", removal=Removal.objects.get().pk).status_code == 403


def test_only_the_host_sees_who_was_removed_and_as_text(ada, guest, game):
    join_and_be_removed(guest, ada, game, name="<i>Cleo")
    assert "&lt;i&gt;Cleo</bdi> was removed" in ada.get(game.get_absolute_url()).text
    assert "Cleo" not in Client().get(game.get_absolute_url()).text


def test_a_removal_is_in_its_players_download(ada, bob, game):
    join_and_be_removed(bob, ada, game)
    [removal] = account_data.export(bob.player)["five_dice_removed_from"]
    assert removal["address"] == game.get_absolute_url()


def test_a_removal_goes_with_its_players_account(ada, bob, game):
    join_and_be_removed(bob, ada, game)
    account_data.erase(bob.player)
    assert not Removal.objects.exists()

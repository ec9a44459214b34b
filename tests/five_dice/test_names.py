"""Nobody at a game passes for the viewer, an account or a computer."""

import pytest
from django.test import Client

from games.five_dice.lookalikes import told_apart
from games.five_dice.models import Seat
from tests.five_dice.playing import begun, finish, names, press
from tests.moves import play_out, start_game
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("table")
WIDE_YOU, WIDE_BOB = "\uff39\uff4f\uff55", "\uff22\uff4f\uff42"


@pytest.fixture
def game(ada):
    return start_game(ada, "friends")


def rename(client, name):
    assert client.post("/accounts/name/", {"name": name}).status_code == 302


@pytest.mark.parametrize("name", ["You", "yOU", WIDE_YOU, "Y\u00adou", "You\u3164", "You 2", "(you)", "Someone"])
def test_a_guest_cannot_join_under_a_word_of_the_sites(guest, game, name):
    assert "uses that word itself" in press(guest, game, "join", name=name).text
    assert names(game) == ["Ada"]


@pytest.mark.parametrize("name", ["Youssef", "You Jin", "Bobby", "Mastermind", "42"])
def test_a_name_that_passes_for_nobody_is_left_alone(bob, guest, game, name):
    press(guest, game, "join", name=name)
    assert names(game) == ["Ada", name]


@pytest.mark.parametrize("button", ["join", "start"])
def test_a_seated_guest_cannot_become_you(guest, bob, button):
    press(bob, game := start_game(guest, "friends"), "join")
    press(guest, game, button, name="You")
    assert names(game) == ["Host", "Bob"]


def test_a_name_cannot_be_drawn_backwards(guest, game):
    press(guest, game, "join", name="\u202euoY")
    assert names(game) == ["Ada", "uoY"]


def test_a_seat_that_was_stored_as_you_shows_as_a_guest(ada, guest):
    game = begun(ada, guest)
    Seat.objects.filter(name="Cleo").update(name="You")
    assert names(game) == ["Ada", "Guest"]


@pytest.mark.parametrize("name", ["Bob", "BOB", WIDE_BOB, "B\u00adob", "Bob 2", "Bob."])
def test_an_account_keeps_its_name_when_a_guest_took_it_first(bob, guest, game, name):
    press(guest, game, "join", name=name)
    press(bob, game, "join")
    assert names(game) == ["Ada", f"{name} (guest)", "Bob"]


def test_a_guest_does_not_pass_for_an_account_that_is_not_there(sign_up, guest, game):
    sign_up("O'Neil")
    press(guest, game, "join", name="O’Neil")
    assert names(game) == ["Ada", "O’Neil (guest)"]


def test_a_guest_does_not_pass_for_an_accounts_former_name(bob, guest, game):
    rename(bob, "Robert")
    press(guest, game, "join", name="Bob")
    assert names(game) == ["Ada", "Bob (guest)"]


def test_an_account_that_takes_a_guests_name_during_the_game_has_it(ada, bob, guest):
    game = begun(ada, guest, bob)
    rename(bob, "Cleo")
    assert names(game) == ["Ada", "Cleo (guest)", "Cleo"]


def test_a_guest_who_signs_in_to_the_account_of_their_name_loses_the_mark(bob, guest, game):
    press(guest, game, "join", name="Bob")
    guest.post("/accounts/login/", {"login": "bob", "password": PASSWORD})
    assert names(game) == ["Ada", "Bob"]


def test_an_invitation_does_not_come_in_an_accounts_name_from_a_guest(bob, guest):
    press(guest, game := start_game(guest, "friends"), "join", name="Bob")
    assert "Bob (guest)</bdi> invites you" in Client().get(game.get_absolute_url()).text


def test_a_guest_who_renames_does_not_take_another_guests_name(guest):
    press(Client(), game := start_game(guest, "friends"), "join", name="Cleo")
    press(guest, game, "join", name="cleo")
    assert names(game) == ["cleo 2", "Cleo"]


def test_a_long_name_with_its_number_can_be_sent_again(guest):
    name = "x" * 16
    press(Client(), game := start_game(guest, "friends"), "join", name=name)
    press(guest, game, "join", name=name)
    press(guest, game, "start", name=f"{name} 2")
    assert game.playing


def test_two_guests_of_one_name_do_not_swap_in_a_rematch(guest):
    friend = Client()
    press(guest, game := start_game(guest, "friends"), "join", name="Cleo")
    press(friend, game, "join", name="Cleo")
    press(guest, game, "start")
    finish(game, guest, friend)
    press(guest, game, "rematch")
    assert names(game.rematch) == ["Cleo 2", "Cleo"]


def test_a_rematch_marks_a_name_that_an_account_has_taken_since(ada, guest, sign_up):
    finish(game := begun(ada, guest), ada, guest)
    sign_up("Cleo")
    press(ada, game, "rematch")
    assert names(game.rematch) == ["Cleo (guest)", "Ada"]


def test_a_guest_does_not_pass_for_a_computer(ada, guest, game):
    press(guest, game, "join", name="master")
    press(ada, game, "computer", level="master")
    assert names(game) == ["Ada", "master (guest)", "Master"]


def test_an_account_does_not_pass_for_a_computer(ada, sign_up):
    assert names(begun(ada, sign_up("Sharp"), computers=["sharp"])) == ["Ada", "Sharp (player)", "Sharp"]


def test_an_account_does_not_pass_for_a_computer_in_its_own_games_review(sign_up, guest):
    play_out(master := sign_up("Master"), game := start_game(master))
    assert "Master (player)</bdi> scored" in guest.get(f"{game.get_absolute_url()}review/").text


def test_a_shared_devices_you_is_not_whoever_opens_its_review(ada, guest):
    play_out(ada, game := start_game(ada, "people", person1="You", person2="Me"))
    assert "Player 1</bdi> scored" in guest.get(f"{game.get_absolute_url()}review/").text


def test_a_number_does_not_take_somebody_elses_name():
    assert told_apart(["Ada", "ADA", "Ada 2"]) == ["Ada", "ADA 3", "Ada 2"]


def test_a_guest_does_not_pass_for_an_unnamed_host(guest):
    press(Client(), game := start_game(guest, "friends"), "join", name="Host")
    assert names(game) == ["Host", "Host (guest)"]


def test_no_name_that_the_site_gives_is_stored(guest, bob):
    start_game(guest, "computers", computer1="master")
    begun(guest, bob, computers=["sharp"])
    assert set(Seat.objects.values_list("name", flat=True)) == {""}


@pytest.mark.parametrize("name", ["\u0423\u043eu", "\u0391da", "B\u043e\u0301b"])
def test_a_word_cannot_borrow_letters_from_another_alphabet(game, guest, name):
    assert "cannot mix" in press(guest, game, "join", name=name).text
    assert "cannot mix" in guest.post("/accounts/signup/", {"username": name, "password1": PASSWORD}).text
    assert names(game) == ["Ada"]


def test_a_name_may_have_words_in_two_alphabets(game, guest):
    press(guest, game, "join", name="Юля Smith")
    assert names(game) == ["Ada", "Юля Smith"]

"""The waiting room of a live game."""

import pytest

from games.players.models import Player
from tests.five_dice.playing import names, news, press, words
from tests.forms import Forms, browser_of
from tests.moves import act, start_game
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("table")


def test_opening_the_link_shows_who_is_there_and_joins_nobody(ada, guest):
    game = start_game(ada, "friends")
    assert "Ada</bdi> invites you" in guest.get(game.get_absolute_url()).text
    assert (names(game), Player.objects.count()) == (["Ada"], 1)


def test_a_guest_needs_a_name_to_join_and_joins_once(ada, guest):
    game = start_game(ada, "friends")
    for name, cause in [("", "Give a name"), ("\u3164\u3164", "letter or a digit"), ("x" * 17, "at most 16")]:
        assert cause in press(guest, game, "join", name=name).text
    for name in ("<b>", "Ada"):
        press(guest, game, "join", name=name)
    assert names(game) == ["Ada", "Ada (guest)"]


def test_only_the_host_adds_removes_and_starts_and_it_takes_two(ada, bob, guest):
    game = start_game(ada, "friends")
    assert "takes two" in press(ada, game, "start").text
    press(bob, game, "join")
    for client in (bob, guest):
        for do in ("start", "computer", "remove"):
            assert press(client, game, do, level="sharp", seat=game.seats[0].pk).status_code == 403
    press(ada, game, "computer", level="master")
    press(ada, game, "remove", seat=game.seats[1].pk)
    assert names(game) == ["Ada", "Master"]
    press(ada, game, "start")
    assert (game.playing, press(ada, game, "computer", level="sharp").status_code) == (True, 409)


def test_a_name_typed_by_the_host_is_checked_and_kept_by_start(guest, bob):
    press(bob, game := start_game(guest, "friends"), "join")
    assert "letter or a digit" in press(guest, game, "start", name="!").text
    press(guest, game, "start", name="Hana")
    assert (names(game), game.playing) == (["Hana", "Bob"], True)


def test_only_whoever_is_removed_is_told_so(ada, bob):
    game = start_game(ada, "friends")
    press(bob, game, "join")
    pages = {client: client.get(game.get_absolute_url()) for client in (ada, bob)}
    press(ada, game, "remove", seat=game.seats[1].pk)
    for client, page in pages.items():
        news(client, game, page)
    assert ["has been removed" in client.get(game.get_absolute_url()).text for client in pages] == [False, True]


def test_someone_with_two_seats_can_give_up_one(ada, guest):
    press(guest, game := start_game(ada, "friends"), "join", name="Cleo")
    guest.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    reply = press(ada, game, "leave", seat=game.seats[1].pk)
    assert (names(game), reply.url) == (["Ada"], game.get_absolute_url())


def test_a_seventh_seat_and_a_late_arrival_get_a_clear_answer(ada, bob):
    game = start_game(ada, "friends")
    replies = [press(ada, game, "computer", level="sharp") for _ in range(6)]
    assert "at most 6" in replies[-1].text
    assert "last seat has been taken" in press(bob, game, "join").text
    press(ada, game, "start")
    assert "can still watch" in press(bob, game, "join").text


def test_when_the_host_leaves_the_next_person_hosts_and_the_last_calls_it_off(ada, bob):
    press(bob, game := start_game(ada, "friends"), "join")
    press(ada, game, "leave")
    assert "Add a computer" in bob.get(game.get_absolute_url()).text
    press(bob, game, "leave")
    assert "called off" in ada.get(game.get_absolute_url()).text


@pytest.mark.parametrize(
    ("settings_", "link"),
    [({}, None), ({"ALLOWED_HOSTS": ["localhost", "192.168.1.5"]}, "http://192.168.1.5:8000/")],
)
def test_the_invitation_is_one_that_a_phone_can_open_or_says_how(ada, settings, settings_, link):
    settings.ALLOWED_HOSTS = settings_.get("ALLOWED_HOSTS", ["localhost", "testserver"])
    address = ada.post("/five-dice/", {"kind": "friends"}, headers={"Host": "localhost:8000"}).url
    page = ada.get(address, headers={"Host": "localhost:8000"}).text
    assert ("--host 0.0.0.0" in page, "QR code" in page) == (not link, bool(link))
    copies = f'data-copy="{link or "http://localhost:8000/"}five-dice/'
    assert copies in page
    for do in ("computer", "start"):
        ada.post(address, {"do": do, "level": "sharp"}, headers={"Host": "localhost:8000"})
    assert copies in ada.get(address, headers={"Host": "localhost:8000"}).text


def test_a_game_that_has_not_begun_gives_no_record_and_takes_no_move(ada):
    game = start_game(ada, "friends")
    assert ada.get(f"{game.get_absolute_url()}game.json").status_code == 404
    assert game.secret not in ada.get("/accounts/everything.json").text
    assert act(ada, game, "roll").status_code == 409


def test_a_waiting_page_is_redrawn_for_a_newcomer_and_reloaded_at_the_start(ada, bob, guest):
    press(bob, game := start_game(ada, "friends"), "join")
    page = bob.get(game.get_absolute_url())
    press(guest, game, "join", name="Cleo")
    assert "Cleo" in (page := news(bob, game, page)).text
    press(ada, game, "start")
    assert news(bob, game, page)["HX-Refresh"] == "true"


def test_a_second_press_adds_no_second_computer(ada):
    game = start_game(ada, "friends")
    [fields] = [fields for _, fields in Forms(ada.get(game.get_absolute_url())).found if fields.get("do") == "computer"]
    for _ in range(2):
        browser_of(ada).post(game.get_absolute_url(), fields | {"level": "sharp"})
    assert names(game) == ["Ada", "Sharp"]


def test_pressing_play_with_friends_again_leads_to_the_same_empty_room(ada):
    assert len({start_game(ada, "friends") for _ in range(3)}) == 1


def test_a_room_that_a_friend_has_joined_is_not_taken_for_another_game(ada, bob):
    press(bob, room := start_game(ada, "friends"), "join")
    assert start_game(ada, "friends") != room


@pytest.fixture
def room(ada, bob, guest, wait):
    """Ada is its host, and Bob and then Cleo have joined. All three have it in view."""
    room = start_game(ada, "friends")
    for client in (ada, bob, guest):
        press(client, room, "join", name="Cleo")
        press(client, room, "here")
    return room


def test_once_the_host_has_been_away_for_a_minute_the_next_person_is_offered_the_start(ada, bob, room, wait):
    page = bob.get(room.get_absolute_url())
    press(ada, room, "away")
    wait(seconds=59)
    assert news(bob, room, page).status_code == 204
    wait(seconds=1)
    assert "Ada is away, so you can start the game." in words(news(bob, room, page))


@pytest.mark.parametrize(("seconds", "begins"), [(94, False), (95, True)])
def test_the_next_person_can_start_a_minute_after_the_hosts_page_falls_silent(bob, room, wait, seconds, begins):
    wait(seconds=seconds)
    press(bob, room, "start")
    assert room.playing == begins


@pytest.mark.parametrize("next_is_here", [True, False])
def test_a_later_person_can_start_only_if_the_next_is_away_too(bob, guest, room, wait, next_is_here):
    wait(minutes=2)
    if next_is_here:
        press(bob, room, "here")
    press(guest, room, "start")
    assert room.playing != next_is_here


def test_a_host_who_comes_back_has_the_start_again(ada, bob, room, wait):
    wait(minutes=2)
    press(ada, room, "here")
    assert press(bob, room, "start").status_code == 403


def test_nobody_can_remove_a_host_who_is_away(bob, room, wait):
    wait(minutes=2)
    assert press(bob, room, "remove", seat=room.seats[0].pk).status_code == 403

"""Games among friends, through the site's own addresses."""

import re
from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.test import Client
from django.utils import timezone

from dicesite.accounts import account_data
from games.five_dice.models import Game, GameSeat
from games.five_dice.services import gathering
from games.five_dice.tasks import close_idle_games, judge_waiting
from games.players.limits import Limit
from games.players.models import Player, Standing
from tests.forms import Forms, browser_of
from tests.moves import HTMX, act, play_out, start_game
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve", "table")


def press(client, game, do, **more):
    reply = client.post(game.get_absolute_url(), {"do": do, **more})
    game.reread()
    return reply


def begun(host, *friends, computers=()):
    game = start_game(host, "friends")
    for friend in friends:
        press(friend, game, "join", name="Cleo")
    for level in computers:
        press(host, game, "computer", level=level)
    press(host, game, "start")
    return game


def take_turn(client, game):
    act(client, game, "roll")
    return act(client, game, f"{next(iter(game.now.card.offers(game.now.dice))).key}!")


def finish(game, *clients):
    while game.playing:
        reply = take_turn(clients[game.now.seat], game)
    return reply


def names(game):
    return [seat.name for seat in Game.objects.get(pk=game.pk).seats]


def news(client, game, page):
    seen = re.search(r'data-stamp="(.*?)"', page.text)[1]
    since = re.search(r'name="version" value="(\d+)"', page.text)
    return client.get(game.get_absolute_url(), {"seen": seen, "since": since[1] if since else ""}, headers=HTMX)


@pytest.fixture
def wait(time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return lambda **span: time_machine.shift(timedelta(**span))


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
            assert press(client, game, do, level="sharp", seat=game.rows[0].pk).status_code == 403
    press(ada, game, "computer", level="master")
    press(ada, game, "remove", seat=game.rows[1].pk)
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
    press(ada, game, "remove", seat=game.rows[1].pk)
    for client, page in pages.items():
        news(client, game, page)
    assert ["has been removed" in client.get(game.get_absolute_url()).text for client in pages] == [False, True]


def test_someone_with_two_seats_can_give_up_one(ada, guest):
    press(guest, game := start_game(ada, "friends"), "join", name="Cleo")
    guest.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    reply = press(ada, game, "leave", seat=game.rows[1].pk)
    assert (names(game), reply.url) == (["Ada"], game.get_absolute_url())


def test_a_move_without_javascript_shows_its_player_as_connected(ada, bob):
    press(ada, game := begun(ada, bob), "roll", version=0)
    assert [seat.is_here for seat in game.rows] == [True, False]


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


def test_only_the_seat_to_move_can_act_and_once(ada, bob, guest):
    game = begun(ada, bob)
    assert "It is Ada’s turn" in act(bob, game, "roll").text
    assert act(guest, game, "roll").status_code == 403
    act(ada, game, "roll")
    assert act(ada, game, "roll", version=0).status_code == 409
    assert "no coach" in act(ada, game, "coach!").text
    assert (act(bob, game, "any").status_code, game.version) == (422, 1)


def test_others_are_given_each_roll_hold_and_score_but_no_button_or_secret(ada, bob, guest):
    game = begun(ada, bob, computers=["relaxed"])
    pages = {client: client.get(game.get_absolute_url()) for client in (bob, guest)}
    assert [news(client, game, page).status_code for client, page in pages.items()] == [204, 204]
    act(ada, game, "roll")
    act(ada, game, "roll", hold=[1])
    for client, page in pages.items():
        dice = news(client, game, page).context["scene"].dice
        assert [(die.face, die.held, die.may_hold) for die in dice] == [
            (face, place == 1, False) for place, face in enumerate(game.now.dice)
        ]
    act(ada, game, "any")
    his, watchers = (news(client, game, page) for client, page in pages.items())
    assert [frame.get("box") for frame in his.context["scene"].played.frames] == [None, None, "any"]
    assert ("data-my-turn" in his.text, 'id="roll"' in watchers.text) == (True, False)
    assert "<title>Your turn" in bob.get(game.get_absolute_url()).text
    assert game.secret not in his.text + watchers.text + ada.get("/accounts/everything.json").text


def test_a_game_that_has_not_begun_gives_no_record_and_takes_no_move(ada):
    game = start_game(ada, "friends")
    assert ada.get(f"{game.get_absolute_url()}game.json").status_code == 404
    assert game.secret not in ada.get("/accounts/everything.json").text
    assert act(ada, game, "roll").status_code == 409


def test_who_is_connected_is_told_to_the_stream_and_lapses(ada, bob, wait):
    def told():
        return bob.get(f"{game.get_absolute_url()}events").text

    game = begun(ada, bob)
    page, before = bob.get(game.get_absolute_url()), told()
    press(ada, game, "here")
    assert (news(bob, game, page)["Seats-Here"], told() != before) == ("0", True)
    wait(seconds=36)
    assert news(bob, game, page)["Seats-Here"] == ""


def test_a_waiting_page_is_redrawn_for_a_newcomer_and_reloaded_at_the_start(ada, bob, guest):
    press(bob, game := start_game(ada, "friends"), "join")
    page = bob.get(game.get_absolute_url())
    press(guest, game, "join", name="Cleo")
    assert "Cleo" in (page := news(bob, game, page)).text
    press(ada, game, "start")
    assert news(bob, game, page)["HX-Refresh"] == "true"


def test_after_two_minutes_the_others_can_let_a_computer_play_and_its_owner_takes_it_back(ada, bob, wait):
    game = begun(ada, bob)
    for client in (ada, bob):
        take_turn(client, game)
    act(ada, game, "roll")
    wait(seconds=119)
    assert "two minutes" in act(bob, game, "stand_in").text
    wait(seconds=1)
    assert "Let a computer play" in bob.get(game.get_absolute_url()).text
    assert act(bob, game, "stand_in", version=game.version - 1).status_code == 409
    act(bob, game, "stand_in")
    take_turn(bob, game)
    assert (game.now.turn, game.now.seat) == (3, 1)
    assert "Take your seat back" in ada.get(game.get_absolute_url()).text
    act(ada, game, "take_back")
    assert "stays off the tables" in (finish(game, ada, bob) and ada.get(game.get_absolute_url())).text
    assert [row.player for row in Standing.objects.on("five:all")] == [bob.player]
    assert [seat.decisions for seat in game.rows] == [1, 13]


def test_leaving_hands_the_seat_to_a_computer_and_the_last_to_leave_closes_the_game(ada, bob):
    game = begun(ada, bob)
    press(ada, game, "leave")
    assert (game.now.seat, ada.get("/five-dice/").context["in_progress"]) == (1, [])
    press(bob, game, "leave")
    assert "This game was closed" in ada.get(game.get_absolute_url()).text


def test_computers_do_not_finish_a_game_that_its_last_person_may_come_back_to(ada, bob, wait):
    game = begun(ada, bob)
    wait(minutes=2)
    act(bob, game, "stand_in")
    press(bob, game, "leave")
    assert (game.playing, game.now.turn) == (True, 1)
    act(ada, game, "take_back")
    assert (game.now.turn, game.now.seat) == (2, 0)


def test_whoever_takes_their_seat_back_on_their_turn_has_two_minutes_again(ada, bob, wait):
    game = begun(ada, bob)
    wait(minutes=2)
    act(bob, game, "stand_in")
    press(bob, game, "leave")
    wait(minutes=5)
    act(bob, game, "take_back")
    assert (game.now.seat, game.overdue) == (1, False)


def test_a_game_is_closed_after_thirty_idle_days_and_its_decisions_count(ada, bob, wait):
    take_turn(ada, game := begun(ada, bob))
    for days, state in [(29, "playing"), (2, "abandoned")]:
        wait(days=days)
        close_idle_games()
        assert Game.objects.get().state == state
    judge_waiting()
    assert ada.player.seats.get().decisions == 1
    assert game.secret in ada.get(f"{game.get_absolute_url()}game.json").text


def test_the_home_page_and_lobby_list_games_that_wait_for_you_first_up_to_the_limit(ada, bob, monkeypatch):
    mine, his = begun(ada, bob), begun(bob, ada)
    for address in ("/", "/five-dice/"):
        listed = re.findall(f"{mine.slug}|{his.slug}", ada.get(address).text)
        assert listed == [mine.slug, his.slug]
    monkeypatch.setattr(gathering, "MOST_GAMES", 2)
    assert "which is the limit" in ada.post("/five-dice/", {"kind": "friends"}).text


def test_signing_in_keeps_a_seat_beside_the_accounts_own(ada, bob, guest):
    game = begun(ada, bob, guest)
    guest.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    assert names(game) == ["Ada", "Bob", "Ada 2"]
    finish(game, guest, bob, ada)
    assert ada.player.standings.get(table="five:all").figures["score"] == max(game.totals[0], game.totals[2])
    Game.objects.update(totals=[200, 150, 100])
    assert ada.get("/players/ada/").context["career"].against_friends == [("Bob", 1, 0, 0)]


def test_the_end_ranks_every_seat_and_rebuilds_the_same(ada, bob):
    def stored():
        return sorted(Standing.objects.values_list("table", "player", "key", "at", "figures"), key=lambda row: row[:2])

    game = begun(ada, bob, computers=["master"])
    finish(game, ada, bob)
    placings = ada.get(game.get_absolute_url()).context["scene"].live.placings
    assert [each.total for each in placings] == sorted(game.totals, reverse=True)
    assert all(254.589 + each.luck - each.mistakes == pytest.approx(each.total, abs=0.01) for each in placings)
    assert f"{game.slug}/review/?seat=2" in ada.get("/scores/five-dice/").text
    assert f"Bob</bdi> scored {game.totals[1]}" in ada.get(f"{game.get_absolute_url()}review/?seat=2").text
    assert f'"{game.totals[1]}"' in bob.get("/accounts/results.csv").text

    [record] = ada.get("/players/ada/").context["career"].against_friends
    margin = game.totals[0] - game.totals[1]
    assert record == ("Bob", margin > 0, margin == 0, margin < 0)
    assert ["Against friends" in client.get("/players/ada/").text for client in (ada, bob)] == [True, False]

    before = stored()
    GameSeat.objects.closed().update(score=1)
    call_command("rebuild_tables")
    assert stored() == before


def test_a_rematch_brings_everyone_along_once_with_the_first_seat_last(ada, bob, guest):
    game = begun(ada, bob, computers=["sharp"])
    assert press(ada, game, "rematch").status_code == 409
    asleep = bob.get(game.get_absolute_url())
    finish(game, ada, bob)
    pages = {client: client.get(game.get_absolute_url()) for client in (bob, guest)}
    address = press(ada, game, "rematch").url
    assert press(bob, game, "rematch").url == address
    assert {news(client, game, page)["HX-Redirect"] for client, page in pages.items()} == {address}
    assert (names(game.rematch), game.rematch.playing) == (["Bob", "Sharp", "Ada"], True)
    assert f"The last game ended: Ada {game.totals[0]}, Bob" in bob.get(address).text
    assert news(bob, game, bob.get(game.get_absolute_url())).status_code == 204
    assert "Go to the rematch" in news(bob, game, asleep).text
    assert "Back to the game" in bob.get(f"{game.get_absolute_url()}review/").text


def test_a_game_outlives_a_deleted_player_unnamed_until_the_last_one_goes(ada, bob):
    waiting, game = start_game(ada, "friends"), begun(ada, bob)
    press(bob, waiting, "join")
    account_data.erase(ada.player)
    assert (names(waiting), names(game)) == (["Bob"], ["Someone", "Bob"])
    game.reread()
    finish(game, None, bob)
    assert "Ada" not in str([list(model.objects.values_list()) for model in (Game, GameSeat)])
    assert bob.get("/accounts/everything.json").json()["five_dice_with_friends"][0]["score"] == game.totals[1]
    account_data.erase(bob.player)
    assert not Game.objects.exists()


def test_streams_are_limited_for_each_player(ada, monkeypatch, wait):
    monkeypatch.setattr("games.five_dice.views.live.STREAMS", Limit("streams", 1, 60))
    address = f"{start_game(ada, 'friends').get_absolute_url()}events"
    assert [client.get(address).status_code for client in (ada, ada, Client())] == [200, 429, 200]


def test_a_second_press_adds_no_second_computer(ada):
    game = start_game(ada, "friends")
    [fields] = [fields for _, fields in Forms(ada.get(game.get_absolute_url())).found if fields.get("do") == "computer"]
    for _ in range(2):
        browser_of(ada).post(game.get_absolute_url(), fields | {"level": "sharp"})
    assert names(game) == ["Ada", "Sharp"]


def test_an_upgrade_gives_stored_games_the_seats_that_new_ones_get(ada):
    def seats():
        columns = [field.attname for field in GameSeat._meta.concrete_fields if field.name != "id"]
        return list(GameSeat.objects.order_by("game", "number").values_list(*columns))

    play_out(ada, start_game(ada, "computers", computer1="sharp"))
    act(ada, coached := start_game(ada), "roll")
    act(ada, coached, "coach!")
    play_out(ada, start_game(ada, "people", person1="Ann", person2="Ben"))
    before = seats()
    GameSeat.objects.all().delete()
    migration = import_module("games.five_dice.migrations.0004_seat_stored_games")
    migration.seat_games(MigrationLoader(connection).project_state().apps, SimpleNamespace(connection=connection))
    assert seats() == before

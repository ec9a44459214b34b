"""Five Dice's part of downloading, merging and deleting a player."""

import csv
import io
from datetime import timedelta

import pytest
from django.utils import timezone

from dicesite.accounts import account_data
from games.five_dice.models import Drill, Game, Removal, Seat
from games.players.models import Standing
from tests.five_dice.logs import (
    totals_of,
)
from tests.five_dice.playing import (
    DRILLS,
    at,
    begun,
    finish,
    finished,
    names,
    press,
)
from tests.moves import play_out, start_game
from tests.visitor import PASSWORD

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


def test_signing_in_keeps_a_seat_beside_the_accounts_own(ada, bob, guest):
    game = begun(ada, bob, guest)
    guest.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    assert names(game) == ["Ada", "Bob", "Ada 2"]
    finish(game, guest, bob, ada)
    assert ada.player.standings.get(table="five:all").figures["score"] == max(totals_of(game)[::2])


def test_a_game_outlives_a_deleted_player_unnamed_until_the_last_one_goes(ada, bob):
    game, waiting = begun(ada, bob), start_game(ada, "friends")
    press(bob, waiting, "join")
    account_data.erase(ada.player)
    assert (names(waiting), names(game)) == (["Bob"], ["Someone", "Bob"])
    finish(game, None, bob)
    assert "Ada" not in str([list(model.objects.values_list()) for model in (Game, Seat)])
    assert bob.get("/accounts/everything.json").json()["five_dice_with_friends"][0]["score"] == totals_of(game)[1]
    account_data.erase(bob.player)
    assert not Game.objects.exists()


def test_signing_in_keeps_the_later_answer_to_one_position(ada, guest, time_machine):
    asked = {"dice": "11666", "rolls_left": 0, "card": "", "times": 0}
    ada.post(DRILLS, asked | {"do": "ones"})
    time_machine.move_to(timezone.now() + timedelta(minutes=1))
    guest.post(DRILLS, asked | {"do": "full_house"})
    guest.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    assert [each["answer"] for each in account_data.export(ada.player)["five_dice_drills"]] == ["full_house"]
    account_data.erase(ada.player)
    assert not Drill.objects.exists()


def test_a_guests_games_come_along_on_signing_in(ada, guest):
    assert "A personal best!" in play_out(guest, game := start_game(guest)).text
    guest.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    assert Standing.objects.on("five:all").get(player=ada.player).figures["game"] == game.slug


def spreadsheet(client):
    return list(csv.DictReader(io.StringIO(client.get("/accounts/results.csv").content.decode("utf-8-sig"))))


def test_a_stand_ins_total_is_not_its_players_score_in_the_spreadsheet(ada, bob):
    press(ada, game := begun(ada, bob), "leave")
    finish(game, None, bob)
    [hers], [his] = spreadsheet(ada), spreadsheet(bob)
    stand_ins_total, bobs = totals_of(game)
    assert (hers["score"], his["score"]) == ("", str(bobs))
    assert hers["seats"] == his["seats"] == f"Ada (with a stand-in): {stand_ins_total}, Bob: {bobs}"


def test_a_download_names_the_seats_that_store_no_name(ada):
    start_game(ada, "computers", computer1="sharp", computer2="sharp")
    assert account_data.export(ada.player)["five_dice"][0]["seats"] == ["You", "Sharp", "Sharp 2"]


def test_deleting_a_player_leaves_no_row_of_a_game_that_was_theirs_alone(ada, bob, guest):
    finished(ada, "computers", computer1="sharp")
    start_game(ada, "people", person1="Ann", person2="Ben")
    press(guest, room := start_game(ada, "friends"), "join", name="Cleo")
    press(ada, room, "remove", seat=room.seats[1].pk)
    bobs = start_game(bob)
    account_data.erase(ada.player)
    assert list(Game.objects.all()) == [bobs]
    assert [seat.game for seat in Seat.objects.all()] == [bobs]
    assert not Removal.objects.exists()


def test_a_game_outlives_its_deleted_rematch(ada, bob):
    press(bob, game := begun(ada, bob), "leave")
    finish(game, ada)
    press(ada, game, "rematch")
    account_data.erase(ada.player)
    assert Game.objects.get().rematch_id is None


def test_an_open_page_drops_a_deleted_friends_name(ada, bob):
    finish(game := begun(ada, bob), ada, bob)
    told = bob.get(at(game, "events")).text
    account_data.erase(ada.player)
    assert bob.get(at(game, "events")).text != told

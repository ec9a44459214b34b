import json
from io import StringIO

import pytest
from django.core.management import call_command

from dicesite.accounts import account_data
from games.engines.five_dice import NORDIC, Level
from games.five_dice.mistakes import latest_games
from games.five_dice.table_file import TABLES
from tests.five_dice.playing import POSITION, TODAY, at, finish, finished, played, press, take_turn, words
from tests.forms import Forms
from tests.moves import act, start_at, start_game

pytestmark = pytest.mark.usefixtures("table", "twelve")


@pytest.mark.parametrize("level", Level)
def test_a_game_against_each_computer_has_fifteen_turns_and_a_review(ada, level):
    game = finished(ada, "computers", computer1=level, rules="nordic")
    assert game.log.count("fill") == 2 * 15
    review = words(ada.get(at(game, "review/?seat=2")))
    assert "Best play averages 248." in review
    assert "Two pairs" in review


def test_it_counts_on_no_table_and_the_profile_has_its_best(ada):
    game = finished(ada, rules="nordic")
    account_data.rebuild([ada.player.pk])
    assert not ada.player.standings.exists()
    assert latest_games(ada.player) == []
    assert f"Nordic best is {game.now.card.total}. The tables are" in words(ada.get(game.get_absolute_url()))
    assert f"Nordic best: {game.now.card.total}" in words(ada.get("/players/Ada/"))


def test_the_coach_gives_reasons_and_a_coached_game_is_no_best(ada):
    act(ada, game := start_game(ada, rules="nordic"), "roll")
    assert "The chance of the 63 bonus" in act(ada, game, "coach!").text
    finish(game, ada)
    assert "Nordic best" not in words(ada.get("/players/Ada/"))


def test_friends_and_their_rematch_keep_the_card(ada, bob):
    game = start_game(ada, "friends", rules="nordic")
    assert "The Nordic card" in words(bob.get(game.get_absolute_url()))
    press(bob, game, "join")
    press(ada, game, "start")
    assert "Luck" in finish(game, ada, bob).text
    press(ada, game, "rematch")
    assert game.rematch.rules is NORDIC


def test_one_device_and_play_again_keep_the_card(ada):
    game = finished(ada, "people", person1="A", person2="B", rules="nordic")
    again = next(fields for to, fields in Forms(ada.get(game.get_absolute_url())).found if to == "/five-dice/")
    assert again["rules"] == "nordic"


def test_a_challenge_has_its_games_card(ada, bob):
    answer = played(bob, at(finished(ada, rules="nordic"), "dice/"))
    assert answer.rules is NORDIC
    assert "One pair" in words(bob.get(at(answer, "result/")))
    assert bob.get(at(answer, "game.json")).json()["rules"] == "nordic"


@pytest.mark.parametrize("chosen_by", ["looking", "playing"])
def test_the_lobby_remembers_the_choice_but_dailies_and_duels_stay_classic(ada, chosen_by):
    if chosen_by == "looking":
        ada.get("/five-dice/?rules=nordic")
    else:
        start_game(ada, rules="nordic")
    forms = [fields for to, fields in Forms(ada.get("/five-dice/")).found if to == "/five-dice/"]
    assert {fields["rules"] for fields in forms} == {"nordic"}
    assert start_at(ada, TODAY).is_classic
    assert start_at(ada, "/five-dice/duel/").is_classic


def test_a_box_of_the_other_card_is_refused_by_name(ada):
    act(ada, game := start_game(ada), "roll")
    assert "There is no box “one_pair”" in act(ada, game, "one_pair").text


def test_no_move_waits_for_its_table(ada, monkeypatch):
    for table in TABLES[NORDIC]:
        monkeypatch.setattr(table, "if_ready", lambda: None)
        monkeypatch.setattr(table, "get", lambda: pytest.fail("It waited."))
    game = start_game(ada, "computers", computer1="master", rules="nordic")
    assert "Master is working out its strategy" in take_turn(ada, game).text
    assert "Preparing" in ada.get(POSITION, {"rules": "nordic"}).text
    assert "Preparing" not in ada.get(POSITION).text


def test_any_position_keeps_the_card_in_its_links(guest):
    page = guest.get(POSITION, {"rules": "nordic", "dice": "56556", "card": "four_alike=0,any=22"})
    assert "Fill Full house for 27" in words(page)
    assert "229.8 on average" in words(page)
    assert f"{POSITION}?rules=nordic&amp;card=four_alike=0,full_house=27,any=22" in page.text


@pytest.mark.parametrize("address", [POSITION, "/five-dice/"])
def test_an_unknown_card_is_refused(guest, address):
    reply = (
        guest.get(address, {"rules": "maxi"})
        if address == POSITION
        else guest.post(address, {"kind": "solo", "rules": "maxi"})
    )
    assert "maxi is not one of the available choices" in reply.text


def test_the_commands_take_the_card():
    def run(*arguments):
        call_command(*arguments, "--rules", "nordic", "--json", stdout=(printed := StringIO()))
        return json.loads(printed.getvalue())

    best = run("advise", "56556", "--rolls-left", "2", "--card", "four_alike=0,any=22")[0]
    assert best == {"box": "full_house", "points": 27, "expected": pytest.approx(229.8047, abs=0.001)}
    assert len(run("simulate", "--level", "master", "--games", "3")["scores"]) == 3

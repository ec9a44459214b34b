"""Someone stops playing a live game, or leaves it."""

import re

import pytest

from games.five_dice.models import Game
from games.five_dice.tasks import close_idle_games, judge_waiting
from games.players.models import Standing
from tests.five_dice.logs import LOW, log_of, score_of, with_log
from tests.five_dice.playing import at, begun, finish, news, played, press, take_turn, words
from tests.forms import Forms
from tests.moves import act

pytestmark = pytest.mark.usefixtures("table")


@pytest.fixture
def game(ada, bob, wait):
    """Ada has rolled on her second turn, and is thinking."""
    return with_log(begun(ada, bob), *log_of(LOW, LOW)[:5])


@pytest.mark.parametrize("button", ["stand_in", "stand_in!"])
def test_nobody_can_call_a_stand_in_before_two_minutes(bob, game, wait, button):
    wait(seconds=119)
    assert "A player has two minutes" in act(bob, game, button).text


def test_after_two_minutes_an_open_page_is_offered_a_stand_in(bob, game, wait):
    page = bob.get(game.get_absolute_url())
    wait(minutes=2)
    assert "Let a computer play" in news(bob, game, page).text


def test_one_tap_only_asks(bob, game, wait):
    wait(minutes=2)
    assert "Let a computer play for Ada ?" in words(act(bob, game, "stand_in"))
    assert not game.seats[0].stood_in


def test_a_move_while_the_question_is_open_keeps_the_seat(ada, bob, game, wait):
    wait(minutes=2)
    act(ada, game, "roll")
    assert act(bob, game, "stand_in!", version=game.version - 1).status_code == 409
    assert not game.seats[0].stood_in


def test_the_player_to_move_is_warned_after_one_minute_and_told_after_two(ada, game, wait):
    page = ada.get(game.get_absolute_url())
    wait(seconds=59)
    assert news(ada, game, page).status_code == 204
    wait(seconds=1)
    assert "After two minutes without a move" in (page := news(ada, game, page)).text
    wait(minutes=1)
    assert "A computer can now be asked to play for you" in news(ada, game, page).text


def test_someone_who_keeps_nobody_waiting_is_not_warned(ada, wait):
    game = begun(ada, computers=["sharp"])
    page = ada.get(game.get_absolute_url())
    wait(minutes=5)
    assert news(ada, game, page).status_code == 204


def test_nobody_calls_a_stand_in_for_themselves(ada, game, wait):
    wait(minutes=2)
    assert act(ada, game, "stand_in!").status_code == 422


def test_someone_who_has_left_calls_no_stand_in(bob, game, wait):
    press(bob, game, "leave")
    wait(minutes=2)
    assert act(bob, game, "stand_in!").status_code == 422


def test_coming_back_is_no_way_to_call_one_without_the_warning(bob, game, wait):
    press(bob, game, "leave")
    wait(minutes=5)
    act(bob, game, "take_back")
    assert act(bob, game, "stand_in!").status_code == 422


def test_a_stand_in_plays_each_turn_until_its_owner_takes_the_seat_back(ada, bob, game, wait):
    wait(minutes=2)
    act(bob, game, "stand_in!")
    take_turn(bob, game)
    assert (game.now.turn, game.now.seat) == (3, 1)
    assert "Take your seat back" in ada.get(game.get_absolute_url()).text
    act(ada, game, "take_back", version=5)
    take_turn(bob, game)
    assert (game.now.turn, game.now.seat) == (4, 0)


def test_a_seat_that_was_taken_back_counts_only_for_the_decisions_before(ada, bob, game, wait):
    wait(minutes=2)
    act(bob, game, "stand_in!")
    act(ada, game, "take_back")
    finish(game, ada, bob)
    assert "stays off the tables" in ada.get(game.get_absolute_url()).text
    assert [row.player for row in Standing.objects.on("five:all")] == [bob.player]
    assert [seat.decisions for seat in game.seats] == [1, 13]


@pytest.mark.parametrize("page", ["", "dice/", "review/"])
def test_a_stand_ins_total_is_not_shown_as_its_players_own(ada, bob, game, page):
    press(ada, game, "leave")
    finish(game, None, bob)
    said = words(ada.get(at(game, page)))
    assert re.search(rf"Ada \(with a stand-in\) (scored|wins with) {score_of(game)}", said)
    assert not re.search("You (scored|win)", said)


def test_nor_is_it_beside_a_game_on_its_dice(ada, bob):
    press(ada, game := begun(ada, bob), "leave")
    finish(game, None, bob)
    both = ada.get(at(played(ada, at(game, "dice/")), "result/")).context["both"]
    assert (both.first.name, both.second.name) == ("You", "Ada (with a stand-in)")


def test_the_page_learns_when_leaving_would_end_the_game(ada, bob, game):
    page = ada.get(game.get_absolute_url())
    assert "data-last-person" not in page.text
    press(bob, game, "leave")
    assert "data-last-person" in news(ada, game, page).text


def test_someone_who_was_told_that_they_can_come_back_does_not_end_the_game(ada, bob, game):
    [fields] = [fields for _, fields in Forms(ada.get(game.get_absolute_url())).found if "unless_last" in fields]
    press(bob, game, "leave")
    assert "leaving would end the game" in press(ada, game, "leave", **fields).text
    assert game.playing


def test_leaving_hands_the_seat_to_a_computer_and_the_last_to_leave_closes_the_game(ada, bob, game):
    press(ada, game, "leave")
    assert (game.now.seat, ada.get("/five-dice/").context["in_progress"]) == (1, [])
    press(bob, game, "leave")
    assert "This game was closed" in ada.get(game.get_absolute_url()).text


def test_computers_do_not_finish_a_game_that_its_last_person_may_come_back_to(ada, bob, wait):
    game = begun(ada, bob)
    wait(minutes=2)
    act(bob, game, "stand_in!")
    press(bob, game, "leave")
    assert (game.playing, game.now.turn) == (True, 1)
    act(ada, game, "take_back")
    assert (game.now.turn, game.now.seat) == (2, 0)


def test_a_seat_that_an_earlier_release_left_to_nobody_holds_no_game_open(ada, game):
    game.seat_set.filter(number=1).update(player=None)
    press(ada, game, "leave")
    assert game.has_ended


def test_a_game_is_closed_after_thirty_idle_days_and_its_decisions_count(ada, bob, wait):
    take_turn(ada, game := begun(ada, bob))
    for days, state in [(29, "playing"), (2, "abandoned")]:
        wait(days=days)
        close_idle_games()
        assert Game.objects.get().state == state
    judge_waiting()
    assert ada.player.seats.get().decisions == 1
    assert game.secret in ada.get(f"{game.get_absolute_url()}game.json").text

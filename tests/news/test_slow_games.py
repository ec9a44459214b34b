import pytest

from games.five_dice.tasks import close_idle_games, tell_those_who_went_away
from games.players.models import Player
from tests.five_dice import playing
from tests.five_dice.logs import read_again
from tests.five_dice.playing import begun, finish, press, sign_in, take_turn, words
from tests.moves import act, start_game
from tests.news.alerting import bell, block, lines, news

pytestmark = pytest.mark.usefixtures("table", "twelve")


def test_the_lobby_asks_when_and_an_empty_room_takes_the_latest_answer(ada):
    assert "Now Over days" in words(ada.get("/five-dice/"))
    assert not start_game(ada, "friends").is_slow
    assert start_game(ada, "friends", pace="days").is_slow


def test_a_host_who_is_away_hears_that_someone_joined_until_they_leave(ada, bob, wait):
    game = start_game(ada, "friends", pace="days")
    wait(hours=1)
    press(bob, game, "join")
    assert news(ada) == ["Five Dice with friends: Someone has joined, so you can start the game."]
    assert press(bob, game, "start").status_code == 403
    press(bob, game, "leave")
    assert news(ada) == []


def test_a_turn_is_news_until_its_player_moves(slow_game, ada, bob):
    take_turn(ada, slow_game)
    assert bell(bob) == 1
    assert lines(bob) == [("Five Dice with Ada: It is your turn.", slow_game.get_absolute_url())]
    assert bell(bob) == 0
    act(bob, slow_game, "roll")
    assert news(bob) == []


def test_a_guest_has_news_and_keeps_it_at_signing_in(ada, bob, guest, wait):
    game = begun(ada, guest)
    wait(minutes=5)
    take_turn(ada, game)
    assert bell(guest) == 1
    sign_in(guest, "bob")
    assert news(bob) == ["Five Dice with Ada: It is your turn."]


def test_someone_who_is_there_is_told_only_once_they_have_gone(slow_game, ada, bob, wait):
    press(bob, slow_game, "here")
    take_turn(ada, slow_game)
    tell_those_who_went_away()
    assert news(bob) == []
    wait(minutes=1)
    for _ in range(2):
        tell_those_who_went_away()
    assert news(bob) == ["Five Dice with Ada: It is your turn."]


def test_leaving_takes_the_line_away(slow_game, ada, bob):
    take_turn(ada, slow_game)
    press(bob, slow_game, "leave")
    assert news(bob) == []


def test_one_nudge_a_turn(slow_game, ada, bob):
    assert 'value="nudge"' in bob.get(slow_game.get_absolute_url()).text
    assert "Nudged" in act(bob, slow_game, "nudge").text
    assert news(ada) == ["Five Dice with Bob: Bob nudges you. It is your turn."]
    act(bob, slow_game, "nudge")
    assert bell(ada) == 0
    take_turn(ada, slow_game)
    take_turn(bob, slow_game)
    act(bob, slow_game, "nudge")
    assert "nudges you" in news(ada)[0]


def test_only_someone_who_waits_in_a_slow_game_can_nudge(slow_game, ada, bob, guest):
    assert act(ada, slow_game, "nudge").status_code == 422
    assert act(guest, slow_game, "nudge").status_code == 403
    assert act(bob, begun(ada, bob), "nudge").status_code == 422
    Player.objects.filter(pk=bob.player.pk).update(suspended="Rude")
    assert act(bob, slow_game, "nudge").status_code == 403


def test_a_blocked_players_nudge_seems_to_work_and_reaches_nobody(slow_game, ada, bob):
    block(ada, bob.player)
    assert "Nudged" in act(bob, slow_game, "nudge").text
    assert news(ada) == ["Five Dice with Bob: It is your turn."]


def test_a_stand_in_waits_three_days_which_a_nudge_does_not_put_off(slow_game, bob, wait):
    wait(days=2, hours=23)
    act(bob, slow_game, "nudge")
    assert "three days" in act(bob, slow_game, "stand_in!").text
    wait(hours=1)
    act(bob, slow_game, "stand_in!")
    assert slow_game.seats[0].stood_in


def test_the_end_is_news_to_those_who_are_away_and_a_rematch_stays_slow(slow_game, ada, bob):
    finish(slow_game, ada, bob)
    assert news(ada)[0].startswith("Five Dice with Bob: The game is over.")
    assert news(bob) == []
    press(ada, slow_game, "rematch")
    assert slow_game.rematch.is_slow
    assert news(bob) == ["Five Dice with Ada: It is your turn."]


def test_a_game_that_is_closed_says_so_and_is_nobodys_turn(slow_game, ada, bob, wait):
    take_turn(ada, slow_game)
    wait(days=31)
    close_idle_games()
    assert read_again(slow_game).has_ended
    assert news(bob) == ["Five Dice with Ada: The game was closed before its end."]


def test_alerts_are_offered_after_a_move_and_never_on_arrival(slow_game, ada, bob):
    ada.defaults["SERVER_NAME"] = "localhost"
    assert "/inbox/alerts/" not in act(ada, slow_game, "roll").text
    assert "/inbox/alerts/" in act(ada, slow_game, "any").text
    assert "/inbox/alerts/" not in ada.get(slow_game.get_absolute_url()).text
    assert "/inbox/alerts/" not in take_turn(bob, slow_game).text  # neither https nor localhost


def test_a_stand_in_is_news_until_the_seat_is_taken_back(slow_game, ada, bob, wait):
    wait(days=3)
    act(bob, slow_game, "stand_in!")
    assert news(ada) == ["Five Dice with Bob: A computer is playing your seat. You can take it back."]
    act(ada, slow_game, "take_back")
    assert news(ada) == []


@pytest.mark.parametrize(("is_watching", "unread"), [(True, 0), (False, 1)])
def test_the_end_reaches_someone_who_had_only_just_gone(slow_game, ada, bob, is_watching, unread):
    press(ada, slow_game, "here")
    page = ada.get(slow_game.get_absolute_url())
    finish(slow_game, ada, bob)
    if is_watching:
        playing.news(ada, slow_game, page)
    assert bell(ada) == unread


def test_a_turn_that_was_left_halfway_is_new_again(slow_game, ada, bob, wait):
    take_turn(ada, slow_game)
    news(bob)
    press(bob, slow_game, "here")
    act(bob, slow_game, "roll")
    wait(minutes=1)
    tell_those_who_went_away()
    assert bell(bob) == 1


def test_a_block_stops_a_rematch(slow_game, ada, bob):
    finish(slow_game, ada, bob)
    block(bob, ada.player)
    press(ada, slow_game, "rematch")
    assert not slow_game.rematch.seats_of(bob.player)

"""A game on one device."""

import pytest

from games.engines.five_dice import Box, Refused
from games.five_dice.models import Game, Seat
from games.five_dice.services import moves, own
from games.five_dice.table_file import TABLE
from games.five_dice.tasks import judge_waiting
from games.players.models import Standing
from tests.five_dice.logs import HIGH, LOW, log_of, read_again, with_log
from tests.five_dice.playing import end
from tests.moves import act, play_out, start_game

pytestmark = pytest.mark.usefixtures("table")


def test_a_reload_shows_the_same_dice_and_holds(guest):
    game = start_game(guest)
    act(guest, game, "roll")
    act(guest, game, "roll", hold=[0, 4])
    shown = guest.get(game.get_absolute_url()).context["scene"].dice
    assert tuple(die.face for die in shown) == game.now.dice
    assert [die.held for die in shown] == [True, False, False, False, True]


def test_a_replayed_request_acts_once_and_the_stale_page_catches_up(ada):
    game = start_game(ada)
    act(ada, game, "roll")
    reply = act(ada, game, "roll", version=0)
    assert (reply.status_code, game.version) == (409, 1)
    assert 'name="version" value="1"' in reply.text


def test_of_two_requests_on_one_version_only_the_first_is_stored(ada):
    first = start_game(ada)
    second = Game.at(first.slug)
    moves.roll(ada.player, first, [])
    with pytest.raises(moves.Stale):
        moves.roll(ada.player, second, [])


@pytest.mark.parametrize(
    ("log", "do", "hold", "cause"),
    [
        (["roll 12346 -----"] * 3, "roll", [], "third roll"),
        (["roll 12346 -----", "fill any", "roll 12346 -----"], "any", [], "already filled"),
        ([], "ones", [], "Roll before"),
        ([], "coach!", [], "Roll first"),
        (["roll 12346 -----"], "roll", [5], "only five dice"),
        (["roll 12346 -----"], "roll", [0, 1, 2, 3, 4], "All five"),
        (["roll 12346 -----"], "sevens", [], "no such move"),
    ],
)
def test_a_refusal_is_explained_and_changes_nothing(ada, log, do, hold, cause):
    game = with_log(start_game(ada), *log)
    reply = act(ada, game, do, hold=hold)
    assert reply.status_code in (400, 422)
    assert (cause in reply.text, game.version, game.coached) == (True, len(log), False)


def test_another_players_game_is_refused(ada, bob, guest):
    game = start_game(ada)
    for outsider in (bob, guest):
        assert outsider.get(game.get_absolute_url()).status_code == 403
        assert "another player" in act(outsider, game, "roll").text
    assert game.version == 0


def test_a_zero_asks_first_only_while_rolls_remain(ada):
    game = with_log(start_game(ada), "roll 12346 -----")
    assert "Take 0 in Fives?" in act(ada, game, "fives").text
    assert game.version == 1
    game = with_log(game, *["roll 12346 -----"] * 3)
    act(ada, game, "fives")
    assert game.now.card.scores[Box.FIVES] == 0


def test_boxes_that_the_wild_rule_forbids_say_why(ada):
    game = with_log(start_game(ada), "roll 33333 -----", "fill five_alike", "roll 11111 -----")
    page = ada.get(game.get_absolute_url()).text
    assert (page.count("Wild: Ones first"), page.count('class="offer')) == (11, 1)
    assert "worth 100 more" in page


def test_computers_play_their_turns_and_the_page_is_given_each_roll(ada):
    game = start_game(ada, "computers", computer1="master", computer2="relaxed", computer3="relaxed")
    act(ada, game, "roll")
    played = act(ada, game, "any").context["scene"].played
    assert (game.now.turn, game.now.seat) == (2, 0)
    assert len(played.frames) == game.version - 2
    assert [line.split(" put")[0] for line in played.summary] == ["You", "Master", "Relaxed", "Relaxed 2"]


def test_until_the_table_is_ready_what_needs_it_says_so_and_polls(ada, monkeypatch):
    game = start_game(ada, "computers", computer1="master")
    with monkeypatch.context() as building:
        building.setattr(TABLE, "if_ready", lambda: None)
        act(ada, game, "roll")
        assert "The coach is solving" in act(ada, game, "coach!").text
        assert "load delay" in act(ada, game, "any").text
        assert "Master’s turn" in act(ada, game, "roll").text
    act(ada, game, "wait")
    assert (game.now.turn, game.seats[0].decisions) == (2, None)
    judge_waiting()
    assert Seat.objects.get(number=0).decisions == 0


def test_a_new_game_never_silently_discards_one_in_progress(ada):
    game = start_game(ada)
    assert start_game(ada) == game
    act(ada, game, "roll")
    assert "game in progress" in ada.post("/five-dice/", {"kind": "solo"}).text
    shared = start_game(ada, "people", person1="Ann", person4="Ben")
    assert set(Game.objects.open_to(ada.player)) == {game, shared}
    fresh = start_game(ada, give_up=game.slug)
    assert set(Game.objects.open_to(ada.player)) == {fresh, shared}
    assert "game is over" in act(ada, game, "roll").text


@pytest.mark.parametrize(
    ("seats", "cause"),
    [({"kind": "people", "person1": "Ann"}, "at least two"), ({"kind": "computers"}, "at least one")],
)
def test_bad_seats_are_explained(guest, seats, cause):
    assert cause in guest.post("/five-dice/", seats).text


def test_the_coach_warns_first_and_keeps_the_game_off_the_tables(ada):
    game = with_log(start_game(ada), "roll 11666 -----")
    assert "marked as coached" in act(ada, game, "coach").text
    assert not game.coached
    best = act(ada, game, "coach!").context["scene"].tips.best
    assert (best.option.choice, round(best.option.expected, 1), game.coached) == ((6, 6, 6), 265.1, True)
    act(ada, game, best.button)
    assert game.now.held == {2, 3, 4}
    act(ada, game, "any")
    play_out(ada, game)
    assert not Standing.objects.exists()


def test_the_end_names_a_tie_and_a_shared_game_stays_off_the_tables(ada):
    reply = end(ada, start_game(ada, "people", person1="Ann", person2="<Ben>"), LOW, LOW)
    assert "Ann and &lt;Ben&gt; tie on 62" in reply.text
    assert not Standing.objects.exists()


def test_other_seats_make_another_game_and_no_two_seats_share_a_name(ada):
    first = start_game(ada, "people", person1="Ann", person2="Ben")
    second = start_game(ada, "people", person1="Ann", person2="Ann", person3="Ann 2")
    assert "game is over" in act(ada, first, "roll").text
    assert len({seat.name for seat in second.seats}) == 3


def test_a_game_that_a_restore_removes_during_a_move_is_not_found(ada, monkeypatch):
    game = start_game(ada)
    monkeypatch.setattr(moves, "check_turn", lambda *_: Game.objects.all().delete())
    assert ada.post(game.get_absolute_url(), {"version": 0, "do": "roll"}).status_code == 404


def test_a_person_who_is_called_you_is_spoken_of_like_any_other(ada):
    game = start_game(ada, "people", person1="You", person2="Ben")
    assert "You wins with" in end(ada, game, HIGH, LOW).text


def test_a_move_that_meets_another_change_is_made_once_and_keeps_that_change(ada):
    game = with_log(start_game(ada), "roll 11666 -----")
    read_earlier = Game.at(game.slug)
    own.mark_coached(ada.player, game)
    moves.fill(ada.player, read_earlier, Box.SIXES)
    assert (read_again(game).version, game.coached) == (2, True)


def test_a_last_move_that_meets_the_coach_is_not_put_on_the_tables(ada):
    game = with_log(start_game(ada), *log_of(HIGH)[:-1])
    read_earlier = Game.at(game.slug)
    own.mark_coached(ada.player, game)
    moves.fill(ada.player, read_earlier, Box.ANY)
    assert read_again(game).finished
    assert not Standing.objects.exists()


def test_a_move_in_a_game_that_was_given_up_meanwhile_is_refused(ada):
    read_earlier = Game.at(with_log(start_game(ada), "roll 11666 -----").slug)
    start_game(ada, give_up=read_earlier.slug)
    with pytest.raises(Refused):
        moves.roll(ada.player, read_earlier, [])

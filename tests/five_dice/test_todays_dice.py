"""One game a day, the same for everyone."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from games.engines.five_dice import Level
from games.engines.five_dice.computers import solo_score
from games.five_dice.models import DailyDice, Game
from games.five_dice.presenters.today import todays_dice
from games.five_dice.tasks import close_idle_games
from games.players.models import Player, today
from tests.five_dice.logs import (
    score_of,
    store_finished,
)
from tests.five_dice.playing import (
    TODAY,
    at,
    play_as_master,
    played,
    sign_in,
    words,
)
from tests.moves import act, play_out, start_at

pytestmark = pytest.mark.usefixtures("table")
DAY = timedelta(days=1)


def test_opening_the_page_starts_nothing(guest):
    assert "Play today’s dice" in words(guest.get(TODAY))
    assert (Player.objects.count(), DailyDice.objects.count()) == (0, 0)


def test_everyone_has_the_same_dice_until_midnight(ada, bob, time_machine):
    first = played(ada)
    assert played(bob).log == first.log
    time_machine.shift(DAY)
    assert start_at(ada, TODAY).secret != first.secret


def test_there_is_one_try_a_day(ada):
    game = start_at(ada, TODAY)
    act(ada, game, "roll")
    assert start_at(ada, TODAY) == game
    assert "Resume at turn 1" in words(ada.get(TODAY))
    play_out(ada, game)
    assert ada.post(TODAY, follow=True).redirect_chain[-1][0] == at(game, "result/")
    assert ada.get(TODAY).url == at(game, "result/")
    assert Game.objects.count() == 1


def test_the_last_move_leads_to_the_result_and_so_does_its_repeat(ada):
    game = start_at(ada, TODAY)
    assert play_out(ada, game)["HX-Redirect"] == at(game, "result/")
    assert act(ada, game, "any", version=game.version - 1)["HX-Redirect"] == at(game, "result/")


def test_there_is_no_coach(ada):
    act(ada, game := start_at(ada, TODAY), "roll")
    reply = act(ada, game, "coach!")
    assert (reply.status_code, game.coached) == (422, False)
    assert "There is no coach" in reply.text


def test_the_result_has_master_the_spread_and_the_split(ada, bob, guest, table):
    DailyDice.objects.create(day=today(), secret="fixed")
    weak = played(bob)
    act(guest, start_at(guest, TODAY), "roll")
    play_as_master(ada, game := start_at(ada, TODAY))
    page = ada.get(at(game, "result/"))
    result = page.context["result"]
    assert result.master == score_of(game) == solo_score(Level.MASTER, "fixed", table)
    assert result.report.split == {"start": 255, "luck": score_of(game) - 255, "mistakes": 0}
    assert "You beat 1 of 1 other player so far." in words(page)
    assert "every choice was the same" in words(page)
    [low] = [band for band in result.bands if band.players and not band.is_yours]
    assert (low.least <= score_of(weak) <= low.most, low.players) == (True, 1)
    assert (
        result.share
        == f"Five Dice daily 2027-03-01: {score_of(game)} points, 0 lost to mistakes\n{'🟩' * 7}\n{'🟩' * 6}\n"
    )
    assert "You beat 0 of 1" in words(bob.get(at(weak, "result/")))


def test_a_game_finished_after_midnight_counts_for_its_own_day(ada, time_machine):
    act(ada, game := start_at(ada, TODAY), "roll")
    time_machine.shift(DAY)
    assert "Yesterday’s dice" in words(ada.get(TODAY))
    play_out(ada, game)
    assert todays_dice(ada.player)[1:] == (None, (1, 1), None)
    played(ada)
    assert todays_dice(ada.player).streak == (2, 2)
    time_machine.shift(2 * DAY)
    assert todays_dice(ada.player).streak == (0, 2)


def test_a_game_closes_at_the_end_of_the_next_day_without_waiting_for_the_scheduler(ada, time_machine):
    act(ada, game := start_at(ada, TODAY), "roll")
    time_machine.move_to(datetime(2027, 3, 2, 23, 59, tzinfo=UTC))
    close_idle_games()
    assert act(ada, game, "roll").status_code == 200
    time_machine.shift(timedelta(minutes=2))
    assert (act(ada, game, "roll").status_code, game.version) == (422, 2)
    assert "This game has closed" in words(ada.get(game.get_absolute_url()))
    assert not Game.objects.open_to(ada.player).exists()
    close_idle_games()
    assert Game.objects.get().state == Game.State.ABANDONED


def test_the_state_for_the_home_page_takes_two_queries(ada, django_assert_num_queries):
    score = score_of(played(ada))
    with django_assert_num_queries(2):
        state = todays_dice(ada.player)
        assert (state.score, state.streak.current) == (score, 1)


@pytest.mark.parametrize("days", [2, 3, 4])
def test_a_streak_is_counted_in_full_however_long(ada, monkeypatch, days):
    monkeypatch.setattr("games.five_dice.presenters.today._USUAL_STREAK", 3)
    for ago in range(1, days + 1):
        store_finished([ada.player], [200], Game.Kind.DAILY, try_for=today() - ago * DAY)
    assert todays_dice(ada.player).streak.current == days


def test_an_invitation_to_todays_dice_is_the_days_one_try(ada, bob):
    game = played(ada)
    begun = start_at(bob, TODAY)
    assert played(bob, at(game, "dice/")) == begun == start_at(bob, at(game, "dice/"))
    assert bob.get(at(begun, "result/")).context["both"].second.name == "Ada"
    assert start_at(ada, at(game, "dice/")) == game


@pytest.mark.parametrize("guest_first", [True, False])
def test_of_two_tries_that_a_sign_in_joins_the_first_to_finish_counts(ada, guest, time_machine, guest_first):
    first = played(guest if guest_first else ada)
    time_machine.shift(60)
    second = played(ada if guest_first else guest)
    sign_in(guest)
    assert set(Game.objects.played_by(ada.player)) == {first, second}
    assert todays_dice(ada.player).game == first
    page = guest.get(at(second, "result/"))
    assert sum(band.players for band in page.context["result"].bands) == 1
    assert "The other one counts" in words(page)


def test_a_finished_try_outranks_an_open_one_which_can_still_be_played(ada, guest):
    act(ada, begun := start_at(ada, TODAY), "roll")
    done = played(guest)
    sign_in(guest)
    play_out(ada, begun)
    assert todays_dice(ada.player)[1:3] == (done, (1, 1))


@pytest.mark.parametrize("guest_leads", [True, False])
def test_of_two_open_tries_that_a_sign_in_joins_the_one_further_on_counts(ada, guest, time_machine, guest_leads):
    behind, ahead = (ada, guest) if guest_leads else (guest, ada)
    start_at(behind, TODAY)
    time_machine.shift(60)
    act(ahead, game := start_at(ahead, TODAY), "roll")
    act(ahead, game, "any!")
    sign_in(guest)
    assert todays_dice(ada.player).game == game


def test_an_invitation_pressed_again_after_midnight_resumes_the_try(ada, bob, time_machine):
    begun = start_at(bob, address := at(played(ada), "dice/"))
    time_machine.shift(DAY)
    assert start_at(bob, address) == begun


def test_the_table_says_whose_dice_these_are(ada):
    assert "You · The dice of 1 March" in words(ada.get(start_at(ada, TODAY).get_absolute_url()))


def test_the_result_gives_each_turns_cost_in_words_and_not_only_in_colour(ada):
    page = words(ada.get(at(played(ada), "result/")))
    assert re.findall(r"Turn (\d+) lost \d", page) == [str(turn) for turn in range(1, 14)]


def test_a_days_review_gives_its_date_once(ada):
    assert "The dice of 1 March 2027 ·" in words(ada.get(at(played(ada), "review/")))

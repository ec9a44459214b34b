"""A league's weekly table."""

from datetime import timedelta

import pytest
from django.test import Client

from editor.groups.models import Group
from games.dice_path.models import Board, Kind
from games.engines import dice_path
from games.five_dice.models import Game
from games.players.models import today
from tests.five_dice.logs import store_finished
from tests.groups.classroom import at, join
from tests.moves import send, start_at, win
from tests.visitor import PASSWORD

DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def saturday(time_machine):
    time_machine.move_to("2030-06-01 12:00Z")


@pytest.fixture
def league(saturday, ada):
    ada.post("/groups/new/", {"name": "Cousins", "nickname": "Ada"})
    ada.member = Group.objects.get().members.get()
    return ada.member.group


@pytest.fixture
def kim(league):
    return join(league, "Kim")


def daily():
    puzzle = dice_path.parse("S . F")
    return Board.objects.filter(date=today()).first() or Board.objects.add_solved_here(
        puzzle, kind=Kind.DAILY, date=today()
    )


def dice(client, total):
    store_finished([client.member.player], [total], Game.Kind.DAILY, try_for=today(), own_until=0)


def table_for(client, league):
    reply = client.get(at(league, "results/"))
    return (reply if reply.status_code == 200 else client.get(at(league))).context["table"]


def standings(client, league):
    return [(row.rank, row.member.nickname, row.points) for row in table_for(client, league).rows]


def test_people_are_told_the_rule_and_who_sees_it_before_they_join(guest, league):
    page = guest.get(at(league)).text
    assert "Everyone in this league will see your nickname and your points" in page
    assert "plus 50 for each star" in page
    assert "Week" not in page


def test_a_day_scores_the_dice_and_fifty_a_star(ada, kim, league, time_machine):
    win(ada, daily())
    win(kim, daily(), extra=2)
    dice(ada, 200)
    dice(kim, 250)
    time_machine.shift(DAY)
    assert standings(kim, league) == [(1, "Ada", 350), (1, "Kim", 350)]


def test_each_game_of_today_shows_only_once_you_have_finished_it(ada, kim, league):
    win(kim, daily())
    dice(kim, 287)
    assert standings(ada, league) == [(1, "Ada", 0), (1, "Kim", 0)]
    win(ada, daily(), extra=2)
    assert standings(ada, league) == [(1, "Kim", 150), (2, "Ada", 100)]
    dice(ada, 100)
    assert standings(ada, league) == [(1, "Kim", 437), (2, "Ada", 200)]


@pytest.mark.usefixtures("table")
def test_yesterdays_dice_stay_hidden_from_someone_who_can_still_finish_them(ada, kim, league, time_machine):
    ada.post("/five-dice/today/")
    dice(kim, 287)
    time_machine.shift(DAY)
    assert standings(ada, league) == [(1, "Ada", 0), (1, "Kim", 0)]


def test_an_old_board_played_late_scores_nothing(ada, league, time_machine):
    board = daily()
    time_machine.shift(DAY)
    win(ada, board)
    assert standings(ada, league) == [(1, "Ada", 0)]


def test_monday_starts_afresh_and_a_newcomer_cannot_take_last_week(ada, bob, kim, league, time_machine):
    dice(kim, 100)
    win(bob, daily())
    time_machine.shift(2 * DAY)
    join(league, "Bob", bob)
    assert {points for *_, points in standings(ada, league)} == {0}
    assert "<bdi>Kim</bdi></b> won last week." in bob.get(at(league)).text
    time_machine.shift(7 * DAY)
    assert table_for(ada, league).last_winners == []


def test_a_personal_code_brings_the_points_and_no_second_try(ada, kim, league, time_machine):
    win(kim, daily(), extra=2)
    dice(kim, 100)
    (phone := Client()).post("/join/", {"code": kim.member.code})
    phone.member = league.members.get(nickname="Kim")
    dice(phone, 300)
    assert standings(phone, league)[0] == (1, "Kim", 200)
    phone.post("/accounts/signup/", {"username": "Kimberly", "password1": PASSWORD, "play": phone.member.player_id})
    time_machine.shift(2 * DAY)
    assert table_for(ada, league).last_winners == ["Kim"]


@pytest.mark.usefixtures("table")
def test_a_personal_code_brings_the_games_that_are_open_even_across_midnight(kim, league, time_machine):
    board, game = daily(), start_at(kim, "/five-dice/today/")
    send(kim, board.get_absolute_url(), "E")
    (phone := Client()).post("/join/", {"code": kim.member.code})
    assert start_at(phone, "/five-dice/today/") == game
    time_machine.shift(DAY)
    (tablet := Client()).post("/join/", {"code": kim.member.code})
    win(tablet, board)
    assert standings(tablet, league)[0] == (1, "Kim", 150)


def test_sundays_open_board_holds_back_last_weeks_winner(ada, kim, league, time_machine):
    time_machine.shift(DAY)
    win(kim, board := daily())
    send(ada, board.get_absolute_url(), "E")
    time_machine.shift(DAY)
    assert table_for(ada, league).last_winners == []
    win(ada, board)
    assert table_for(ada, league).last_winners == ["Ada", "Kim"]


def test_a_league_that_closed_today_shows_today_to_those_who_then_play(ada, kim, league):
    dice(kim, 100)
    ada.post(at(league, "close/"))
    dice(ada, 200)
    assert standings(ada, league) == [(1, "Kim", 100), (2, "Ada", 0)]


def test_a_closed_league_keeps_its_last_week_and_shows_no_later_play(ada, kim, league, time_machine):
    dice(kim, 100)
    ada.post(at(league, "close/"))
    win(kim, daily())
    time_machine.shift(30 * DAY)
    assert standings(ada, league) == [(1, "Kim", 100), (2, "Ada", 0)]


def test_a_group_cannot_change_kind_and_a_league_has_no_grid(ada, kim, league, group, sam, board_set):
    assert ada.post(at(league, "sets/"), {"set": board_set.slug}).status_code == 404
    assert ada.get(at(league, "results.csv")).status_code == 404
    assert sam.get(at(group)).context["table"] is None


def test_its_owner_stays_in_it(ada, league):
    assert [ada.post(at(league, page)).status_code for page in ("leave/", f"members/{ada.member.pk}/remove/")] == [
        409
    ] * 2


def test_someone_who_leaves_goes_from_it_and_no_longer_sees_it(ada, kim, league):
    kim.post(at(league, "leave/"))
    assert standings(ada, league) == [(1, "Ada", 0)]
    assert "table" not in kim.get(at(league)).context


def test_carrying_on_shows_no_day_on_which_the_league_was_closed(ada, kim, league, time_machine):
    ada.post(at(league, "close/"))
    dice(kim, 200)
    time_machine.shift(DAY)
    ada.post(at(league, "reopen/"))
    assert "for each day, from today" in kim.get(at(league)).text
    kim.post(at(league, "carry-on/"))
    dice(kim, 150)
    assert standings(kim, league) == [(1, "Kim", 150), (2, "Ada", 0)]

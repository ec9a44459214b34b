"""Positions that are asked, and asked again."""

from datetime import UTC, datetime, timedelta

import pytest

from games.engines.five_dice.lessons import Kind
from games.engines.five_dice.study import options
from games.five_dice.mistakes import latest_games
from games.five_dice.models import Drill
from games.five_dice.table_file import BONUS_TABLE
from games.players.models import Player
from tests.five_dice.playing import (
    DRILLS,
    finished,
    move_for,
    words,
)
from tests.moves import play_out, start_game

pytestmark = pytest.mark.usefixtures("table")


@pytest.fixture
def game(ada):
    return finished(ada)


@pytest.fixture
def answer(table):
    """Answers the drill on a page: rightly, or with the worst choice."""

    def answer(client, page, right, **more):
        view = page.context["view"]
        choice = options(table, view.position)[0 if right else -1].choice
        asked = view.written | {"times": page.context["question"].times}
        return client.post(DRILLS, asked | move_for(view.position, choice) | more, follow=True)

    return answer


def test_pages_wait_politely_while_the_tables_are_built(guest, monkeypatch):
    monkeypatch.setattr(BONUS_TABLE, "if_ready", lambda: None)
    page = guest.get(DRILLS)
    assert ("Preparing" in page.text, page["Refresh"]) == (True, "2")


@pytest.mark.parametrize("kind", Kind)
def test_a_drill_of_each_kind_keeps_its_answer_back_until_it_is_answered(guest, answer, kind):
    page = guest.get(DRILLS, {"kind": kind})
    assert not {"options", "_reasons"} & set(vars(page.context["view"]))
    assert not Player.objects.exists()
    told = answer(guest, page, right=True)
    assert (Drill.objects.get().kind, Drill.objects.get().due) == (kind, None)
    assert told.context["comparison"].best.why in words(told)


def test_a_wrong_answer_shows_its_cost_and_a_second_tab_cannot_change_it(ada, answer):
    page = ada.get(DRILLS)
    told = answer(ada, page, right=False)
    assert f"−{told.context['comparison'].verdict.cost:.1f} points" in words(told)
    assert "Not the best" in answer(ada, page, right=True).text
    assert Drill.objects.get().times == 1


def test_an_answer_that_a_game_would_refuse_is_asked_again(ada):
    asked = {"dice": "11666", "rolls_left": 0, "card": "ones=3", "times": 0}
    assert "Ones is already filled" in ada.post(DRILLS, asked | {"do": "ones"}).text
    assert ada.post(DRILLS, asked | {"dice": "7", "do": "any"}).status_code == 400
    assert not Drill.objects.exists()


def test_an_own_mistake_comes_back_later_and_later_and_soon_after_a_slip(ada, game, answer, time_machine):
    first = ada.get(DRILLS)
    position, waits = first.context["view"].position, []
    assert position in [step.position for step in ada.get(f"{game.get_absolute_url()}review/").context["report"].costly]
    for right in (True, True, False, True, True, True, True, True):
        page = ada.get(DRILLS)
        assert page.context["view"].position == position
        drill = answer(ada, page, right).context["drill"]
        assert ada.get(DRILLS).context["view"].position != position
        waits.append((drill.due.date() - drill.answered_at.date()).days)
        time_machine.move_to(drill.due, tick=False)
    assert waits == [1, 3, 0, 1, 3, 9, 27, 81]
    assert answer(ada, ada.get(DRILLS), right=True).context["drill"].due is None


def test_a_wrong_answer_comes_back_in_ten_minutes(ada, answer):
    assert "comes back in 10 minutes" in words(answer(ada, ada.get(DRILLS), right=False))


@pytest.mark.parametrize(
    ("offset", "minutes"), [("+00:00", ""), ("-08:00", -480), ("+05:30", 330), ("+13:00", 780)], ids=str
)
@pytest.mark.parametrize(("later", "is_due"), [("01T23:59", False), ("02T00:00", True), ("02T07:00", True)])
def test_a_right_answer_in_the_evening_is_due_from_the_players_midnight(
    ada, game, answer, time_machine, offset, minutes, later, is_due
):
    time_machine.move_to(datetime.fromisoformat(f"2027-03-01T21:00{offset}").timestamp(), tick=False)
    answer(ada, ada.get(DRILLS), right=True, utc_offset=minutes)
    time_machine.move_to(datetime.fromisoformat(f"2027-03-{later}{offset}").timestamp(), tick=False)
    assert ada.player.drills.due().exists() == is_due


def test_a_right_answer_just_before_midnight_is_not_asked_again_at_once(ada, game, answer, time_machine):
    time_machine.move_to(datetime(2027, 3, 1, 23, 59, tzinfo=UTC))
    answer(ada, ada.get(DRILLS), right=True)
    time_machine.shift(timedelta(minutes=2))
    assert not ada.player.drills.due().exists()


def test_the_page_says_when_a_right_answer_comes_back(ada, game, answer, time_machine):
    told = answer(ada, ada.get(DRILLS), right=True)
    assert "comes back tomorrow" in words(told)
    time_machine.move_to(told.context["drill"].due)
    assert "is due again" in words(ada.get(told.wsgi_request.path))
    assert "comes back in 3 days" in words(answer(ada, ada.get(DRILLS), right=True))


def test_an_impossible_time_zone_is_refused(ada, answer):
    assert answer(ada, ada.get(DRILLS), right=True, utc_offset=5000).status_code == 400


def test_the_kinds_add_up_to_what_the_games_lost_and_each_can_be_drilled(ada, game):
    losses = ada.get(DRILLS).context["training"].losses
    assert sum(loss.points_a_game for loss in losses) == pytest.approx(game.seats[0].points_lost, abs=0.05)
    assert losses[0].points_a_game == max(loss.points_a_game for loss in losses)
    asked = ada.get(DRILLS, {"kind": losses[0].kind}).context["view"].position
    assert {each.kind for each in latest_games(ada.player)[0].mistakes if each.position == asked} == {losses[0].kind}


def test_a_shared_devices_mistakes_are_nobodys_drills(ada):
    play_out(ada, start_game(ada, "people", person1="Ann", person2="Ben"))
    assert latest_games(ada.player) == []

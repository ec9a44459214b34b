from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from dicesite.accounts import account_data
from games.dice_path.models import Board, Kind, Progress
from games.dice_path.services import daily
from games.dice_path.tasks import prepare_daily
from games.engines.dice_path import parse, solve
from games.engines.dice_path.difficulty import Difficulty
from games.engines.dice_path.generator import Candidate, Miss, generate
from games.players import periods
from games.players.models import Standing
from games.players.sessions import installation_name
from tests.moves import publish, send, win
from tests.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("twelve")
TINY = "title: Tiny\nS * . F"


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(daily, "generate", lambda *_: Candidate(0, parse(TINY), []))


@pytest.fixture
def at(time_machine, quick):
    return lambda moment: time_machine.move_to(datetime.fromisoformat(moment).astimezone(UTC), tick=False)


def todays(client):
    return client.get("/daily/").context["board"]


def streak(client):
    return tuple(client.get("/daily/").context["streak"])


@pytest.mark.slow
def test_the_week_runs_from_easy_to_fiendish():
    boards = [daily.board_for(date(2030, 1, 7) + timedelta(days=n), seconds=120) for n in range(7)]
    levels = [board.difficulty for board in boards]
    assert (levels == sorted(levels), levels[0], levels[-2:]) == (True, Difficulty.EASY, [3, Difficulty.FIENDISH])


def test_a_board_cannot_be_computed_from_its_date(monkeypatch):
    seeds = []
    monkeypatch.setattr(daily, "generate", lambda wish, seed, _: seeds.append(seed) or generate(daily.WEEK[0], "a"))
    for _ in range(2):
        daily.board_for(date(2030, 1, 7), 1).delete()
    assert seeds[0] != seeds[1]


def test_workers_store_days_ahead_that_nobody_can_fetch(at, ada):
    for _ in range(7):
        prepare_daily()
    tomorrow = Board.objects.filter(kind=Kind.DAILY).order_by("date")[1]
    assert Board.objects.filter(kind=Kind.DAILY).count() == 5
    hidden = [tomorrow.get_absolute_url(), f"/scores/board/{tomorrow.slug}/", f"/boards/{tomorrow.slug}/preview.png"]
    assert {ada.get(address).status_code for address in hidden} == {win(ada, tomorrow).status_code} == {404}
    assert len(ada.get("/daily/archive/").context["page"]) == 1
    Board.objects.filter(date=timezone.now().date()).delete()
    assert publish(ada, TINY).author == ada.player


def test_a_site_that_was_off_for_a_month_still_has_todays_board(at, guest):
    at("2030-03-01T12:00Z")
    prepare_daily()
    at("2030-04-05T12:00Z")
    assert todays(guest).date == date(2030, 4, 5)
    assert "had no board" in guest.get("/daily/2030-03-20/").text
    assert guest.get("/daily/2030-02-30/").status_code == 404


def test_two_workers_cannot_make_two(monkeypatch):
    def overtaken(*_):
        Board.objects.add_solved_here(parse("title: First\nS . F"), kind=Kind.DAILY, date=date(2030, 1, 7))
        return Candidate(0, parse(TINY), [])

    monkeypatch.setattr(daily, "generate", overtaken)
    assert daily.board_for(date(2030, 1, 7), 1).title == "First"


@pytest.mark.parametrize("zone", ["UTC", "Pacific/Kiritimati", "America/Los_Angeles"])
def test_the_day_turns_at_midnight_utc_in_every_time_zone(at, guest, zone):
    with timezone.override(zone):
        at("2031-01-01T08:59:30+09:00")
        page = guest.get("/daily/").context
        assert (page["board"].date, page["seconds_left"]) == (date(2030, 12, 31), 30)
        at("2030-12-31T16:00:00-08:00")
        assert todays(guest).date == date(2031, 1, 1)


def test_an_attempt_begun_before_midnight_finishes_on_its_board_and_counts_for_that_day(at, guest):
    at("2030-12-30T10:00Z")
    win(guest, todays(guest))
    at("2030-12-31T23:59Z")
    old_year = todays(guest)
    send(guest, old_year.get_absolute_url(), "E")
    at("2031-01-01T00:01Z")
    assert "yesterday’s board" in guest.get("/daily/").text
    win(guest, old_year)
    assert streak(guest) == (2, 2)
    win(guest, todays(guest))
    assert streak(guest) == (3, 3)
    at("2031-01-03T00:00Z")
    assert streak(guest) == (0, 3)


def test_the_archive_wins_stars_but_no_streak(at, guest):
    at("2030-06-02T12:00Z")
    sunday = todays(Client())
    at("2030-06-03T12:00Z")
    win(guest, sunday)
    assert (streak(guest), Standing.objects.get(table="stars:all").figures["stars"]) == ((0, 0), 3)


def test_a_star_counts_in_the_month_when_it_was_first_won(at, guest):
    at("2030-01-31T12:00Z")
    win(guest, board := todays(guest), extra=40)
    at("2030-02-02T12:00Z")
    win(guest, board)
    won = {row.table: row.figures["stars"] for row in Standing.objects.filter(table__startswith="stars")}
    assert won == {"stars:all": 3, "stars:2030-01": 1, "stars:2030-02": 2, "stars:2030-W05": 3}


def test_weeks_start_on_monday_utc_across_a_years_end():
    moments = ["2030-12-29T23:59Z", "2030-12-30T00:00Z", "2031-01-05T23:59Z", "2031-01-05T19:00-05:00"]
    weeks = [periods.week(datetime.fromisoformat(moment)) for moment in moments]
    assert weeks == ["2030-W52", "2031-W01", "2031-W01", "2031-W02"]


def test_the_result_to_share_spoils_nothing(at, guest):
    at("2030-06-03T12:00Z")
    board = todays(guest)
    send(guest, board.get_absolute_url(), "", button="hint")
    reply = win(guest, board, extra=2).text
    assert (
        'data-copy="Dice Path daily 2030-06-03 ★★☆ 5 rolls, par 3, 1 hint\n🟩🟩🟩🟨🟨🏁\nhttp://testserver/daily/2030-06-03/"'
        in reply
    )
    assert solve(board.puzzle).route not in reply


def test_an_attempt_across_a_months_end_counts_for_its_own_month(at, guest):
    at("2030-11-30T23:58Z")
    send(guest, (board := todays(guest)).get_absolute_url(), "E")
    at("2030-12-01T00:02Z")
    win(guest, board)
    tables = Standing.objects.filter(table__startswith="stars:2030").values_list("table", flat=True)
    assert set(tables) == {"stars:2030-11", "stars:2030-W48"}


def test_a_board_touched_on_its_day_cannot_mend_a_streak_days_later(at, guest):
    at("2030-06-01T12:00Z")
    send(guest, (board := todays(guest)).get_absolute_url(), "E")
    at("2030-06-03T00:00Z")
    assert ("no streak" in win(guest, board).text, streak(guest)) == (True, (0, 0))


def test_a_finished_daily_board_reopens_on_its_result_until_it_is_begun_again(at, ada):
    at("2030-01-07T12:00Z")
    board = todays(ada)
    win(ada, board)
    page = ada.get("/daily/")
    assert (page.context["scene"].attempt.won, "Share result" in page.text.partition("</form>")[0]) == (True, True)
    assert ("Earlier days" in page.text, ada.get("/").context["home"].today[0].is_done) == (False, True)
    send(ada, board.get_absolute_url(), "E")
    assert ada.get("/daily/").context["scene"].attempt.route == "E"


def test_a_board_opened_before_midnight_counts_though_its_first_roll_arrives_after(at, guest):
    at("2030-06-01T23:59Z")
    board = todays(guest)
    at("2030-06-02T00:05Z")
    assert "This board still counts" in guest.get(board.get_absolute_url()).text
    reply = win(guest, board).text
    assert streak(guest) == (1, 1)
    assert ("Next in" in reply, 'href="/daily/">Today’s board is out' in reply) == (False, True)


def test_an_opening_cannot_be_forged_or_moved_to_another_day(at, guest):
    at("2030-06-01T12:00Z")
    board = todays(Client())
    at("2030-06-02T12:00Z")
    todays(guest)
    opened = f"opened_{installation_name()}"
    guest.cookies[f"{opened}_2030-06-01"] = guest.cookies[f"{opened}_2030-06-02"].value
    win(guest, board)
    assert streak(guest) == (0, 0)


@pytest.mark.parametrize(("extra", "day", "offered"), [(2, 1, False), (0, 1, True), (2, 2, True)])
def test_a_copy_of_todays_board_waits_for_par_or_the_days_end(at, ada, extra, day, offered):
    at("2030-06-01T12:00Z")
    ada.force_login(ada.player.user)
    win(ada, board := todays(ada), extra)
    at(f"2030-06-0{day}T12:00Z")
    assert ("Edit a copy" in ada.get(board.get_absolute_url()).text) is offered
    assert ada.post(f"/boards/{board.slug}/copy/").status_code == (302 if offered else 403)


def test_the_streak_and_the_result_to_copy_stay_while_a_finished_board_is_played_again(at, guest):
    at("2030-06-01T12:00Z")
    win(guest, board := todays(guest))
    send(guest, board.get_absolute_url(), "E")
    page = guest.get("/daily/").text
    assert ("Streak: 1 day" in page, "Share result" in page) == (True, True)


def test_a_finish_shows_how_the_days_players_did_and_the_heading_has_the_date(at, guest, ada, bob):
    at("2030-06-03T12:00Z")
    for client in (ada, bob):
        client.force_login(client.player.user)
    win(ada, board := todays(ada))
    win(bob, board, extra=40)
    assert win(guest, board, extra=2).context["field"] == ({3: 1, 2: 1, 1: 1}, 3, 1, 0, 1)
    page = bob.get("/daily/")
    assert "Of the others, 2 took fewer rolls." in page.text
    assert ("3 Jun: " in page.text, page.context["share"].endswith("🟥…🏁\n")) == (True, True)


def test_a_daily_that_is_out_of_time_comes_later_and_never_at_the_wrong_difficulty(monkeypatch):
    monday, tuesday = (generate(wish, "a") for wish in daily.WEEK[:2])
    made = [monday._replace(missed=[Miss("other_difficulty")]), tuesday._replace(missed=[Miss("too_many_routes")])]
    monkeypatch.setattr(daily, "generate", lambda *_: made.pop(0))
    assert daily.board_for(date(2030, 1, 8), seconds=0).difficulty == Difficulty.MEDIUM


def test_yesterdays_board_finished_after_todays_joins_the_streak(at, guest):
    at("2030-06-01T12:00Z")
    win(guest, todays(guest))
    at("2030-06-02T12:00Z")
    send(guest, (yesterdays := todays(guest)).get_absolute_url(), "E")
    at("2030-06-03T12:00Z")
    win(guest, todays(guest))
    assert streak(guest) == (1, 1)
    win(guest, yesterdays)
    assert streak(guest) == (3, 3)


def test_signing_in_joins_a_guests_days_to_the_accounts(at, ada, guest):
    for day, client in [(1, ada), (2, guest), (3, guest), (3, ada), (4, ada)]:
        at(f"2030-06-0{day}T12:00Z")
        win(client, todays(client))
    guest.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    assert streak(guest) == (4, 4)


def test_a_rebuild_counts_the_streak_again(at, guest):
    for day in (1, 2, 4):
        at(f"2030-06-0{day}T12:00Z")
        win(guest, todays(guest))
    Progress.objects.update(streak=9)
    account_data.rebuild(Progress.objects.values_list("player", flat=True))
    assert streak(guest) == (1, 2)

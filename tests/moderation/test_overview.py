import random
from datetime import timedelta

import pytest

from editor.models import Heartbeat
from games.web.charts import Chart
from tests.community import account, play_five_dice
from tests.moderation.pressing import report
from tests.moves import finish, new_draft, publish, start_game


@pytest.mark.usefixtures("twelve", "table")
def test_the_overview_counts_thirty_days_and_shows_what_waits_and_what_is_silent(time_machine, ada, bob, moderator):
    time_machine.move_to(ada.player.created.replace(hour=12) + timedelta(days=1))
    account("Just too early")
    time_machine.shift(timedelta(days=1))
    account("On the first day")
    board = publish(ada, "S . F")
    time_machine.shift(timedelta(days=29))
    finish(ada, 1)
    play_five_dice(bob.player, random.Random(1))
    report(bob, board)
    report(bob, ada.player)
    new_draft(ada, "S . . F")
    Heartbeat.objects.note("par")
    overview = moderator.get("/staff/").context["overview"]
    assert [each.counts for each in overview.series[1:]] == [[1] + [0] * 29, [0] * 29 + [2], [1] + [0] * 29]
    assert (overview.open_reports, overview.waiting_jobs) == (2, 1)
    assert set(overview.parts) >= {("Database", "ok"), ("Par worker", "ok"), ("Slow worker", "silent")}


@pytest.mark.usefixtures("twelve")
def test_a_player_counts_once_on_each_day_that_they_come_back(time_machine, ada, bob, moderator):
    time_machine.move_to(ada.player.created.replace(hour=12) + timedelta(days=1))
    finish(ada, 1)
    time_machine.shift(timedelta(days=1))
    finish(ada, 1)
    time_machine.shift(timedelta(days=1))
    finish(ada, 1)
    start_game(ada)
    start_game(bob)
    players = moderator.get("/staff/").context["overview"].series[0]
    assert (players.counts[-4:], players.total) == ([0, 1, 1, 2], 2)


@pytest.mark.parametrize(("most", "ticks"), [(0, ["1", "0"]), (12_000, ["15000", "10000", "5000", "0"])])
def test_a_chart_of_counts_fits_an_empty_site_and_a_busy_one(most, ticks):
    assert Chart([0, most], least_step=1).ticks == ticks


def test_any_page_tells_staff_alone_that_a_report_waits(staff, ada, bob):
    assert "open report" not in staff.get("/about/").text
    report(ada, bob.player)
    assert "1 open report" in staff.get("/about/").text
    assert "open report" not in ada.get("/about/").text

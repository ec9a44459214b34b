"""Play and pages cost the same after a long history as after a short one."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from dicesite.accounts import account_data
from games.dice_path.models import Board, Deal, Kind, Progress
from games.dice_path.presenters.practice import CHARTED, RatingPresenter
from games.dice_path.services.daily import todays_board
from games.dice_path.services.progress import Origin, save_win
from games.engines.dice_path import parse
from games.players.models import Standing, today
from tests.moves import publish, win

pytestmark = pytest.mark.usefixtures("twelve", "table")
FACTS = {"layout": parse("S . F").layout, "title": "Plain", "par": 2, "two_star": 4, "size": 3, "difficulty_score": 1}


def play_for(player, days):
    """A daily board at par and a practice board on each of these days before today."""
    moments = [timezone.now() - timedelta(days=day) for day in days]
    dailies = Board.objects.bulk_create(Board(kind=Kind.DAILY, date=at.date(), **FACTS) for at in moments)
    dealt = Board.objects.bulk_create(Board(kind=Kind.PRACTICE, **FACTS) for _ in moments)
    times = ("began_at", "best_at", "first_finish_at", "second_star_at", "third_star_at")
    Progress.objects.bulk_create(
        Progress(player=player, board=board, best_route="EE", best_rolls=2, stars=3, **dict.fromkeys(times, at))
        for board, at in zip(dailies, moments, strict=True)
    )
    Deal.objects.bulk_create(
        Deal(player=player, board=board, rated_at=at, outcome="win") for board, at in zip(dealt, moments, strict=True)
    )
    account_data.rebuild([player.pk])


@contextmanager
def rows_read():
    """How many rows each query gives, found by asking it once more."""
    counts = []

    def count(execute, sql, parameters, many, context):
        if sql.lstrip().startswith("SELECT"):
            execute(sql, parameters, many, context)
            counts.append(len(context["cursor"].fetchall()))
        return execute(sql, parameters, many, context)

    with connection.execute_wrapper(count):
        yield counts


@pytest.mark.parametrize(("address", "charted"), [("/", 0), ("/daily/", 0), ("/players/ada/", 20), ("/practice/", 20)])
def test_a_page_reads_no_more_rows_than_it_shows(ada, monkeypatch, address, charted):
    monkeypatch.setattr("games.dice_path.presenters.practice.CHARTED", 20)
    play_for(ada.player, range(1, 40))
    with rows_read() as counts:
        assert ada.get(address).status_code == 200
    assert max(counts) <= max(charted, 12)


def test_a_win_reads_none_of_the_earlier_ones(ada):
    play_for(ada.player, range(1, 40))
    board = todays_board()
    with rows_read() as counts:
        assert win(ada, board).context["streak"].current == 40
    assert max(counts) <= 2


def test_stars_added_win_by_win_are_those_of_a_rebuild(ada, bob):
    play_for(ada.player, range(1, 40))
    own, by_link = publish(ada, "S . . F"), publish(bob, "S . . . F", link_only="yes")
    for board in (own, by_link, publish(bob, "S . . . . F")):
        for extra in (40, 2, 2, 0):
            win(ada, board, extra)
    tables = Standing.objects.in_family("stars").order_by("table").values_list("table", "key", "at", "figures")
    added = list(tables)
    account_data.rebuild([ada.player.pk])
    assert list(tables.all()) == added
    assert ada.player.standings.get(table="stars:all").figures == {"stars": 3 * 40}


def test_a_win_counts_on_a_board_that_was_made_public_while_it_was_on_its_way(ada, bob):
    as_read = publish(bob, "S . . . F", link_only="yes")
    Board.objects.filter(pk=as_read.pk).update(link_only=False)
    save_win(ada.player, as_read, "EEEE", Origin())
    assert ada.player.standings.get(table="stars:all").figures == {"stars": 3}


@pytest.mark.parametrize(("boards", "first"), [(CHARTED - 1, "Start"), (CHARTED + 5, "Board 6")])
def test_the_chart_has_the_latest_ratings_and_the_count_has_them_all(ada, boards, first):
    play_for(ada.player, range(1, boards + 1))
    shown = RatingPresenter(ada.player)
    assert (shown.boards, shown.charted_from) == (boards, first)
    assert shown.rating == round(ada.player.deals.get(rated_at__date=today() - timedelta(days=1)).rating)


@pytest.mark.slow
def test_a_rebuild_takes_more_boards_than_sqlite_allows_in_one_expression(ada):
    play_for(ada.player, range(1, 1002))
    assert ada.player.standings.get(table="stars:all").figures == {"stars": 3003}

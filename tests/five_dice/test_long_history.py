"""What a player asks for takes the same queries, however much they have played."""

from datetime import timedelta
from functools import partial
from itertools import islice

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from dicesite.accounts import account_data
from games.five_dice import standings
from games.five_dice.models import Game, Seat
from games.players.models import today
from tests.community import account

pytestmark = pytest.mark.usefixtures("table", "twelve")


def give_history(player, friend, rounds):
    """Three games a round: against a computer, against the friend, and on a day's dice, every other day."""
    kinds = [Game.Kind.OWN, Game.Kind.LIVE, Game.Kind.DAILY]
    games = iter(Game.objects.bulk_create(Game(kind=kind, state="finished") for kind in kinds * rounds))
    own = {"player": player, "number": 0, "total": 200, "closed_at": timezone.now(), "decisions": 39, "points_lost": 9}
    seats = []
    for ago in range(rounds):
        against, among, daily = islice(games, 3)
        seats += [Seat(game=against, **own), Seat(game=against, number=1, level="sharp", total=150)]
        seats += [Seat(game=among, **own), Seat(game=among, number=1, player=friend, total=250)]
        seats.append(Seat(game=daily, own_until=0, try_for=today() - timedelta(days=2 * ago + 2), **own))
    Seat.objects.bulk_create(seats)
    standings.post_best(player, seats[:1])


@pytest.fixture
def short_and_long(ada, bob):
    friend = account("Cleo")
    give_history(ada.player, friend, rounds=60)
    give_history(bob.player, friend, rounds=340)
    return ada, bob


def queries_of(work):
    with CaptureQueriesContext(connection) as queries:
        work()
    return [query["sql"] for query in queries]


def rows_read_by(work):
    """Runs each of its questions about Five Dice again, to count the rows of the answers."""
    asked = [sql for sql in queries_of(work) if sql.startswith("SELECT") and "five_dice_" in sql]
    with connection.cursor() as cursor:
        return [len(cursor.execute(sql).fetchall()) for sql in asked]


@pytest.mark.parametrize("page", ["/", "/five-dice/", "/players/{name}/"])
def test_a_page_reads_no_more_rows(short_and_long, page):
    short, long = (rows_read_by(partial(each.get, page.format(name=each.player.name))) for each in short_and_long)
    assert short == long != []


@pytest.mark.parametrize("work", [account_data.export, account_data.results, account_data.erase])
def test_downloading_and_deleting_take_no_more_queries(short_and_long, work):
    short, long = (len(queries_of(partial(work, each.player))) for each in short_and_long)
    assert short == long

"""Rows of earlier shapes, which the releases' own recorded sites lack."""

from datetime import date

import pytest
from django.db import connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

pytestmark = pytest.mark.slow
OLD = "old"
DAY = date(2027, 2, 1)
WHOLE, EASY = (40, 20.0), (1, 0.0)


@pytest.fixture
def migrate(django_db_blocker):
    """Takes a database of its own to one of this app's migrations, and gives each model's rows by its label."""

    def migrate(number):
        executor = MigrationExecutor(connections[OLD])
        [target] = [node for node in executor.loader.graph.nodes if node[0] == "five_dice" and number in node[1]]
        apps = executor.migrate([target]).apps
        return lambda label: apps.get_model(label).objects.using(OLD)

    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:", "OPTIONS": {}}
    connections.settings[OLD] = connection.settings_dict | sqlite
    with django_db_blocker.unblock():
        yield migrate
        connections[OLD].connection.close()
    del connections[OLD], connections.settings[OLD]


def test_the_first_releases_accuracy_is_ranked_afresh(migrate):
    rows = migrate("0001")
    for name, games, key, decisions in [
        ("Quitter", [EASY] * 10, 0, 10),
        ("Dodger", [WHOLE] * 10 + [EASY] * 10, 0, 10),
        ("Steady", [(40, 8.0)] * 10, 200, 400),
    ]:
        player = rows("players.Player").create(name=name)
        for made, lost in games:
            judged = {"closed_at": timezone.now(), "decisions": made, "points_lost": lost}
            rows("five_dice.Game").create(player=player, seating=[["You", None]], **judged)
        figures = {"lost": key / 1000, "decisions": decisions}
        rows("players.Standing").create(
            player=player, table="five:accuracy", key=key, at=timezone.now(), figures=figures, ranked=True
        )
    rows = migrate("0002")
    assert list(rows("players.Standing").order_by("key").values_list("player__name", "figures")) == [
        ("Steady", {"lost": 0.2, "decisions": 400}),
        ("Dodger", {"lost": 0.485, "decisions": 330}),
    ]
    assert sorted(rows("players.Headcount").values_list("key", "players")) == [(200, 1), (485, 1)]


def test_the_first_releases_games_get_their_seats(migrate):
    rows = migrate("0002")
    player = rows("players.Player").create()
    ended = {"player": player, "state": "finished", "score": 200, "totals": [200, 150], "decisions": 30}
    rows("five_dice.Game").create(seating=[["You", None], ["Sharp", "sharp"]], coached_at=7, **ended)
    rows("five_dice.Game").create(seating=[["You", None], ["Ben", None]], shared=True, **ended)
    seats = migrate("0013")("five_dice.Seat").order_by("game", "number")
    assert list(seats.values_list("game__kind", "game__coached", "player", "name", "level", "own_until", "total")) == [
        ("own", True, player.pk, "", "", 7, 200),
        ("own", True, None, "", "sharp", None, 150),
        ("shared", False, player.pk, "You", "", 0, 200),
        ("shared", False, None, "Ben", "", None, 150),
    ]


def test_the_second_releases_games_get_their_kinds_and_their_seats_the_facts(migrate):
    rows = migrate("0010")
    player = rows("players.Player").create()

    def store(names, **fields):
        game = rows("five_dice.Game").create(seating=[[name, None] for name in names], **fields)
        for number, name in enumerate(names):
            level = "master" if name == "Master" else ""
            rows("five_dice.GameSeat").create(game=game, number=number, name=name, level=level)

    store(["Host", "Cleo", "Master"], live=True, state="finished", totals=[90, 0, 310])
    store(["Host", "Ben"], shared=True, player=player)
    store(["You"], day=DAY, original="sender", player=player, state="finished", totals=[120])
    store(["You"], day=DAY, extra_try=True, player=player)
    store(["You"], original="first", seats_before=2, player=player, state="abandoned")
    seats = migrate("0013")("five_dice.Seat").order_by("game", "number")
    assert list(seats.values_list("game__kind", "game__dice_seat", "name", "total", "try_for")) == [
        ("live", 0, "", 90, None),
        ("live", 0, "Cleo", 0, None),
        ("live", 0, "", 310, None),
        ("shared", 0, "Host", None, None),
        ("shared", 0, "Ben", None, None),
        ("daily", 0, "", 120, DAY),
        ("daily", 0, "", None, None),
        ("challenge", 2, "", None, None),
    ]

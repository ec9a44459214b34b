from importlib import import_module
from types import SimpleNamespace

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from games.five_dice import standings
from games.players.models import Headcount, Standing
from tests.community import account

pytestmark = pytest.mark.django_db
WHOLE, EASY = (40, 20.0), (1, 0.0)


def player_with(name, games):
    """`games` are each game's decisions and points lost, oldest first."""
    player = account(name)
    for decisions, lost in games:
        player.games.create(seating=[["You", None]], closed_at=timezone.now(), decisions=decisions, points_lost=lost)
    return player


def figures(player):
    standing = Standing.objects.of(player, standings.ACCURACY)
    return standing and standing.figures


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ([EASY] * 10, None),
        ([WHOLE] * 9, None),
        ([(40, 400.0)] + [WHOLE] * 10, {"lost": 0.5, "decisions": 400}),
        ([(30, 3.0)] * 11, {"lost": 0.1, "decisions": 300}),
        ([WHOLE] * 10 + [EASY] * 10, {"lost": 0.485, "decisions": 330}),
    ],
)
def test_accuracy_takes_the_latest_games_that_make_ten_games_and_300_decisions(games, expected):
    standings.post_accuracy(player := player_with("Ada", games))
    assert figures(player) == expected


def test_an_upgrade_ranks_the_stored_standings_afresh():
    quitter, dodger = player_with("Quitter", [EASY] * 10), player_with("Dodger", [WHOLE] * 10 + [EASY] * 10)
    steady = player_with("Steady", [(40, 8.0)] * 10)
    for player, key, decisions in [(quitter, 0, 10), (dodger, 0, 10), (steady, 200, 400)]:
        Standing.objects.post(player, standings.ACCURACY, key, timezone.now(), lost=key / 1000, decisions=decisions)
    migration = import_module("games.five_dice.migrations.0002_accuracy_over_300_decisions")
    migration.rank_afresh(MigrationLoader(connection).project_state().apps, SimpleNamespace(connection=connection))
    assert [(row.player, row.rank()) for row in Standing.objects.on(standings.ACCURACY)] == [(steady, 1), (dodger, 2)]
    assert figures(dodger) == {"lost": 0.485, "decisions": 330}
    assert sorted(Headcount.objects.values_list("key", "players")) == [(200, 1), (485, 1)]

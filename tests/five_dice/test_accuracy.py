import pytest

from games.five_dice import standings
from games.players.models import Standing
from tests.community import account
from tests.five_dice.logs import store_finished

pytestmark = pytest.mark.django_db
WHOLE, EASY = (40, 20.0), (1, 0.0)


def player_with(name, games):
    """`games` are each game's decisions and points lost, oldest first."""
    player = account(name)
    for decisions, lost in games:
        store_finished([player], [200], decisions=decisions, points_lost=lost)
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

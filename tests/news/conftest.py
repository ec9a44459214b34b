import pytest

from tests.five_dice.conftest import _seeded, wait  # noqa: F401
from tests.five_dice.playing import press
from tests.moves import start_game
from tests.news.alerting import PushService


@pytest.fixture
def slow_game(ada, bob, table, wait):  # noqa: F811
    """Ada is to move. Both have been away for a while, and have read their news."""
    game = start_game(ada, "friends", pace="days")
    press(bob, game, "join")
    press(ada, game, "start")
    wait(minutes=30)
    return game


@pytest.fixture
def service(tmp_path, settings, monkeypatch):
    with PushService(tmp_path) as running:
        settings.PUSH_HOSTS = [running.host]
        for name, value in running.environment.items():
            monkeypatch.setenv(name, value)
        yield running

import hashlib
import random
from datetime import UTC, datetime, timedelta
from itertools import count
from types import SimpleNamespace

import pytest
from django.utils import timezone


@pytest.fixture(autouse=True)
def _seeded(monkeypatch, time_machine):
    """The same day, dice and drills on every run."""
    numbers = count()
    secrets = SimpleNamespace(token_hex=lambda _: hashlib.sha256(b"%d" % next(numbers)).hexdigest())
    monkeypatch.setattr("games.five_dice.models.game.secrets", secrets)
    random.seed(0)
    time_machine.move_to(datetime(2027, 3, 1, 6, tzinfo=UTC))


@pytest.fixture
def wait(time_machine):
    """Stops the clock, and gives a way to move it on."""
    time_machine.move_to(timezone.now(), tick=False)
    return lambda **span: time_machine.shift(timedelta(**span))

"""The tests' own date, here and in the sites that they start. TEST_WEEKDAY chooses it, from 0 for Monday."""

import os
import time
from datetime import UTC, datetime, timedelta

import time_machine

START = datetime(2029, 12, 3, 9, tzinfo=UTC) + timedelta(days=int(os.environ.get("TEST_WEEKDAY", 0)))
# The first process to ask sets it, and the others inherit it.
AHEAD = float(os.environ.setdefault("TEST_CLOCK_AHEAD", str(START.timestamp() - time.time())))


def travel():
    return time_machine.travel(time.time() + AHEAD)

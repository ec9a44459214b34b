"""Reading takes linear time. The bound here only tells seconds from minutes; the benchmark holds the target."""

import signal
from contextlib import contextmanager

import pytest

from games.engines.dice_path import read
from games.plain_text import plain
from games.web.text import folded
from tests.engines.dice_path.hard_files import HARD, fuzzed


@contextmanager
def cpu_limit(seconds):
    """Counts this process's own CPU time, so a busy machine does not matter, and stops a runaway."""
    earlier = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail(f"Still working after {seconds} s of CPU."))
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)


@pytest.mark.parametrize("name", HARD)
def test_no_known_file_freezes_the_reader(name):
    with cpu_limit(3):
        board, faults = read(HARD[name])
    assert board or faults


@pytest.mark.slow
def test_no_random_file_freezes_or_crashes_the_reader():
    for seed in range(60):
        with cpu_limit(3):
            board, faults = read(fuzzed(seed))
        assert board or faults, seed


@pytest.mark.parametrize("tidy", [plain, folded])
def test_a_field_full_of_accents_freezes_nothing(tidy):
    with cpu_limit(3):
        assert tidy("a" + "\u0301" * 50_000 + "\u0316" * 50_000)

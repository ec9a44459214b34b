"""Keeps a worker's large solves from slowing play, without letting a busy machine starve the worker.

Even at a high `nice`, a solve keeps its core for a slice each time a request wakes. Linux's idle priority avoids
that, but gets almost no time beside a busy program, and a thread cannot leave it. So it is used only on a thread
of its own, which holds no database lock, and only for the first try at a large board.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from games.engines.dice_path import DICE, Board

T = TypeVar("T")

# A solve of this many positions takes some milliseconds. A board at the limits has over ten times as many.
LARGE_POSITIONS = 1_000_000
REST_PER_SECOND_WAITED, LONGEST_REST_SECONDS = 6, 1


def gives_way(board: Board, tries: int) -> bool:
    positions = (board.height * board.width * len(DICE) * (board.total or 1)) << len(board.gems)
    return tries == 1 and positions >= LARGE_POSITIONS


def giving_way(solving: Callable[[], T], board: Board, tries: int) -> T:
    if not gives_way(board, tries):
        return solving()
    with ThreadPoolExecutor(1, initializer=_go_idle) as thread:
        return thread.submit(solving).result()


def unhurried(solves: Iterator[T], board: Board, tries: int) -> Iterator[T]:
    """Gives way during each solve, and rests after one that had to wait for a core.

    Shared hosts slow a machine that uses all its spare time, so a busy site is better off leaving some.
    """
    while True:
        began, worked = time.monotonic(), time.process_time()
        if (result := giving_way(lambda: next(solves, None), board, tries)) is None:
            return
        waited = time.monotonic() - began - (time.process_time() - worked)
        yield result
        if waited > 0 and gives_way(board, tries):
            time.sleep(min(REST_PER_SECOND_WAITED * waited, LONGEST_REST_SECONDS))


def _go_idle() -> None:
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))

"""Hints and reviews, from a solve on demand and a cache bounded in bytes."""

from operator import attrgetter
from threading import Condition

from cachetools import LRUCache, cached

from games.engines.dice_path import Attempt, Board, Hint, Solver

CACHE_BYTES = 48 * 2**20


@cached(LRUCache(CACHE_BYTES, getsizeof=attrgetter("nbytes")), condition=Condition())
def solver_of(puzzle: Board) -> Solver:
    return Solver(puzzle)


def hint_for(attempt: Attempt) -> Hint:
    return solver_of(attempt.board).hint(attempt)

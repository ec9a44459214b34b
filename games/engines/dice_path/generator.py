"""Invents a board to a wish, by changing a sketch for as long as that brings it nearer."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from .board import FLOOR, GEM, STAMPS, Board
from .difficulty import Difficulty, difficulty_score
from .pieces import needless_pieces, pieces_of
from .play import play
from .sketching import Sketcher, Wish
from .solver import Solver

MOST_ROUTES = 4
TRIES, TRIES_A_SKETCH = 900, 300
_FIRST_WORDS = ("Amber", "Quiet", "Crooked", "Hidden", "Winding", "Mossy", "Silver", "Sunken", "Hollow", "Misty")
_SECOND_WORDS = ("garden", "crossing", "courtyard", "harbour", "orchard", "quarry", "meadow", "cellar", "terrace")


class Candidate(NamedTuple):
    """`distance` is 0 where the wish is met. `missed` says in words how it is not."""

    distance: float
    board: Board
    missed: list[str]


class _Miss(NamedTuple):
    distance: float
    words: str


def generate(wish: Wish, seed: str, keep_going: Callable[[], bool] = lambda: True) -> Candidate:
    """The same wish and seed give the same board, unless `keep_going` cuts the search short."""
    chance = random.Random(seed)
    best = None
    for _ in range(TRIES // TRIES_A_SKETCH):
        sketcher = Sketcher(wish, chance)
        found = _improved(sketcher, keep_going)
        best = found if not best or found.distance < best.distance else best
        if not best.distance or not keep_going():
            break
    assert best
    best = _without_spare_pieces(best, wish)
    title = f"{sketcher.pick(_FIRST_WORDS)} {sketcher.pick(_SECOND_WORDS)}"
    return best._replace(board=replace(best.board, title=title))


def _improved(sketcher: Sketcher, keep_going: Callable[[], bool]) -> Candidate:
    current = _judged(sketcher.fresh(), sketcher.wish, math.inf)
    assert current, "a fresh sketch has a route"
    for _ in range(TRIES_A_SKETCH):
        if not current.distance or not keep_going():
            break
        changed = sketcher.changed(current.board)
        if changed != current.board:
            current = _judged(changed, sketcher.wish, current.distance + sketcher.chance.random()) or current
    return current


def _without_spare_pieces(best: Candidate, wish: Wish) -> Candidate:
    for square in best.board.find(STAMPS + GEM):
        lighter = best.board.painted(FLOOR, square)
        if Solver(lighter).par == Solver(best.board).par:
            best = _judged(lighter, wish, best.distance) or best
    return best


def _reach(solver: Solver) -> float:
    """The share of the grid that lies within the smallest rectangle round a best route."""
    board = solver.board
    rows, columns = zip(*(step.square for step in play(board, solver.best_route()).positions), strict=True)
    return len(set(rows)) * len(set(columns)) / (board.height * board.width)


def _judged(board: Board, wish: Wish, within: float) -> Candidate | None:
    """None where there is no route, or as soon as the board is known to be further off than `within`."""
    solver = Solver(board)
    if not solver.par:
        return None
    misses = []
    for miss in _misses(solver, wish):
        misses.append(miss)
        if sum(each.distance for each in misses) > within:
            return None
    return Candidate(sum(miss.distance for miss in misses), board, [miss.words for miss in misses])


def _misses(solver: Solver, wish: Wish) -> Iterator[_Miss]:
    """Each way in which a board with a route falls short. Those that are slow to find come last."""
    board, par = solver.board, solver.par or 0
    if par < 2:
        yield _Miss(50, "Its par is only 1.")
    for piece in sorted(wish.pieces - {*pieces_of(board)}):
        yield _Miss(20, f"It has no {piece.label}.")
    if wish.reach and (short := wish.reach - _reach(solver)) > 0:
        yield _Miss(16 * short, "Its best route keeps to one part of the board.")
    if (routes := solver.count_best_routes()) > MOST_ROUTES:
        yield _Miss(12 + math.log2(routes / MOST_ROUTES), f"It has {routes:,} best routes.")
    needless = needless_pieces(board, par)
    score, wanted = difficulty_score(solver, needless), wish.difficulty.scores
    if score not in wanted:
        off = max(wanted[0] - score, score - wanted[-1])
        yield _Miss(off / 2, f"It is {Difficulty.of(score).label.lower()}, not {wish.difficulty.label.lower()}.")
    for piece in needless:
        yield _Miss(14, f"Its {piece.label} could go without changing par.")

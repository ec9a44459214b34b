"""Invents a board to a wish, by changing a sketch for as long as that brings it nearer."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from .board import Board
from .difficulty import Difficulty, difficulty_score
from .faults import Facts
from .pieces import needless_pieces, pieces_of
from .play import play
from .sketching import Sketcher, Wish
from .solver import Solver
from .squares import FLOOR, ROCK, SHIFTING_PIECES, STAMPS, Piece, marks_of, marks_where

MOST_ROUTES = 4
TRIES, TRIES_A_SKETCH = 2400, 120
FIRST_WORDS = """
    Amber Quiet Crooked Hidden Winding Mossy Silver Sunken Hollow Misty Copper Velvet Lucky Paper Midnight Stubborn
    Ivory Restless Painted Winter Autumn Summer Morning Evening Sleepy Nimble Patient Curious Forgotten Borrowed Golden
    Scarlet Indigo Violet Emerald Crimson Cobalt Saffron Russet Hazel Marble Wooden Brass Pewter Woollen Wicker Granite
    Chalk Glass Tin Lonely Merry Solemn Bashful Proud Humble Gentle Wild Brave Sly Distant Northern Southern Eastern
    Western Island Harbour Mountain Forest Desert Moonlit Sunlit Starry Stormy Windy Rainy Dusty Rusty Tangled Twisted
    Little Ancient Secret Royal Wandering Whispering Dancing Drifting Sleeping Singing Cinnamon Honey Pepper Ginger
    Willow Cedar Maple Thistle Clover Juniper
""".split()  # noqa: SIM905


Shortfall = Literal[
    "par_too_low",
    "piece_missing",
    "piece_needless",
    "other_difficulty",
    "too_many_routes",
    "floor_unused",
    "stamps_avoided",
    "piece_avoided",
]


class Miss(NamedTuple):
    """One way in which a board falls short of its wish."""

    code: Shortfall
    facts: Facts = {}


class Candidate(NamedTuple):
    """`distance` is 0 where the wish is met. `shape` names the outline that a finished board was cut from."""

    distance: float
    board: Board
    missed: list[Miss]
    shape: str = ""


class _Weighed(NamedTuple):
    distance: float
    miss: Miss


def generate(wish: Wish, seed: str, keep_going: Callable[[], bool] = lambda: True) -> Candidate:
    """The same wish and seed give the same board, unless `keep_going` cuts the search short."""
    chance, tried = random.Random(seed), []
    for _ in range(TRIES // TRIES_A_SKETCH):
        sketcher = Sketcher(wish, chance)
        tried.append((_improved(sketcher, keep_going), sketcher))
        if not tried[-1][0].distance or not keep_going():
            break
    best, sketcher = min(tried, key=lambda each: each[0].distance)
    board = _without_spare_pieces(best, sketcher).board
    misses = list(_misses(Solver(board), wish, exact=True))
    shape = sketcher.shape.name
    return _candidate(replace(board, title=f"{sketcher.pick(FIRST_WORDS)} {shape}"), misses)._replace(shape=shape)


def _improved(sketcher: Sketcher, keep_going: Callable[[], bool]) -> Candidate:
    sketch = sketcher.fresh()
    best = current = _candidate(sketch, list(_misses(Solver(sketch), sketcher.wish)))
    seen = {current.board}
    for _ in range(TRIES_A_SKETCH):
        if not best.distance or not keep_going():
            break
        changed = sketcher.changed(current.board)
        if changed not in seen:
            seen.add(changed)
            current = _judged(changed, sketcher.wish, current.distance + 2 * sketcher.chance.random()) or current
            best = min(best, current, key=lambda candidate: candidate.distance)
    return best


def _without_spare_pieces(best: Candidate, sketcher: Sketcher) -> Candidate:
    """They go a pair at a time, to keep the symmetry. Shifting squares are busy to look at, so then they go singly."""
    pairs = sketcher.groups_of(best.board, marks_where(lambda kind: kind.piece not in (None, Piece.ROCKS)))
    singles = [(square,) for square in best.board.find("".join(map(marks_of, SHIFTING_PIECES)))]
    for group in pairs + singles:
        lighter = best.board.painted(FLOOR, *group)
        if Solver(lighter).par == Solver(best.board).par:
            best = _judged(lighter, sketcher.wish, best.distance) or best
    return best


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
    return _candidate(board, misses)


def _candidate(board: Board, misses: list[_Weighed]) -> Candidate:
    return Candidate(sum(each.distance for each in misses), board, [each.miss for each in misses])


def _misses(solver: Solver, wish: Wish, exact: bool = False) -> Iterator[_Weighed]:
    """Each way in which a board with a route falls short. Those that are slow to find come last.

    Unless `exact`, the difficulty takes every piece to be needed, as it is on any board that meets its wish.
    """
    board, par = solver.board, solver.par or 0
    if par < 2:
        yield _Weighed(50, Miss("par_too_low"))
    for piece in sorted(wish.pieces - {*pieces_of(board)}):
        yield _Weighed(20, Miss("piece_missing", {"piece": piece}))
    yield from _misses_of_route(solver, wish)
    score, wanted = difficulty_score(solver, None if exact else ()), wish.difficulty.scores
    if score not in wanted:
        off = max(wanted[0] - score, score - wanted[-1])
        yield _Weighed(off / 2, Miss("other_difficulty", {"found": Difficulty.of(score), "wished": wish.difficulty}))
    if (routes := solver.count_best_routes()) > MOST_ROUTES:
        yield _Weighed(1 + math.log2(routes / MOST_ROUTES), Miss("too_many_routes", {"count": routes}))
    # Where dropping a kind of piece shortens par, the obvious shortest way fails.
    for piece in needless_pieces(board, par):
        yield _Weighed(3, Miss("piece_needless", {"piece": piece}))


def _misses_of_route(solver: Solver, wish: Wish) -> Iterator[_Weighed]:
    board = solver.board
    visited = {board.start}.union(*play(board, solver.best_route()).paths)
    floor = board.width * board.height - len(board.find(ROCK))
    # It takes rocks to give the floor a shape, and another piece to lead a route round it.
    if {Piece.ROCKS} < wish.pieces and (unvisited := wish.squares_to_visit(floor) - len(visited)) > 0:
        yield _Weighed(unvisited, Miss("floor_unused"))
    if (stamps := board.find(STAMPS)) and visited.isdisjoint(stamps):
        yield _Weighed(2, Miss("stamps_avoided"))
    for piece in SHIFTING_PIECES:
        if piece in wish.pieces and (squares := board.find(marks_of(piece))) and visited.isdisjoint(squares):
            yield _Weighed(2, Miss("piece_avoided", {"piece": piece}))

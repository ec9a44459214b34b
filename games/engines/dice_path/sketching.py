"""Random boards and random changes to them, for the generator to choose among."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from typing import TypeVar

from . import limits
from .board import Board, Square
from .die import DICE, FACES, ROLLS
from .difficulty import Difficulty
from .play import Position, play
from .shapes import Shape, open_floor, shapes_for
from .solver import Solver
from .squares import BURDEN, FLAG, FLOOR, GEM, REMEMBERED, SHIFTING_PIECES, STAMPS, START, SWITCHES, Piece, marks_of

Thing = TypeVar("Thing")
# Two squares that mirror each other, or one on the axis.
Group = tuple[Square, ...]
Change = Callable[[Board], Board]


@dataclass(frozen=True)
class Wish:
    """`stale` names shapes to do without."""

    width: int
    height: int
    pieces: frozenset[Piece]
    difficulty: Difficulty
    stale: frozenset[str] = frozenset()

    @property
    def longest_walk(self) -> int:
        """About how many squares a best route can visit before the board is too hard. A roll adds about 1.35."""
        scores = self.difficulty.scores
        highest = min(scores[-1], scores[0] + 15)
        return max(2, int((highest - sum(BURDEN[piece] for piece in self.pieces)) / 1.35) + 1)

    def squares_to_visit(self, floor: int) -> int:
        """Most of the floor, unless the board is too large for that at this difficulty."""
        most = floor // 2 + 1
        return most if most <= self.longest_walk else self.longest_walk // 2


class Sketcher:
    """Cuts a shape, and places pieces in pairs that keep its symmetry. All chance comes from `random()` alone."""

    def __init__(self, wish: Wish, chance: random.Random) -> None:
        self.wish, self.chance = wish, chance
        self.shape = self._choose_shape()
        self._shifting = [piece for piece in SHIFTING_PIECES if piece in wish.pieces]
        self._groups: list[Group] = sorted({tuple(sorted({*pair})) for pair in self.shape.twins.items()})

    def pick(self, things: Sequence[Thing]) -> Thing:
        return things[int(self.chance.random() * len(things))]

    def fresh(self) -> Board:
        """Its faces and total are those of a way through its gems, so that there is a route."""
        pieces = self.wish.pieces
        board = self._place_ends(Board(self.shape.rows, self.pick(DICE)))
        for _ in range(1 + self.wish.difficulty // 3 if Piece.GEMS in pieces else 0):
            board = self._add_gems(board)
        for piece in self._shifting * (1 + self.wish.difficulty // 2):
            tries = (self._add_squares(piece, board) for _ in range(4))
            board = next((each for each in tries if Solver(each).par), board)
        walk = play(board, Solver(board).best_route()).positions[1:]
        for _ in range(1 + self.wish.difficulty // 3 if Piece.STAMPS in pieces else 0):
            board = self._add_stamps(board, walk)
        return replace(
            board,
            flag_face=walk[-1].die.top if Piece.FACE in pieces else None,
            total=min(sum(step.die.top for step in walk), limits.TOTAL) if Piece.TOTAL in pieces else None,
        )

    def changed(self, board: Board) -> Board:
        optional: dict[Piece, list[Change]] = {
            Piece.ROCKS: [],
            Piece.FACE: [self._change_face],
            Piece.STAMPS: [self._change_stamp, self._change_stamp, self._move_stamps],
            Piece.GEMS: [self._move_gems],
            Piece.TOTAL: [self._change_total, self._change_total],
        }
        for piece in self._shifting:
            move = partial(self._moved, marks=marks_of(piece), add=partial(self._add_squares, piece))
            optional[piece] = [move, move]
        changes: list[Change] = [self._turn_die, self._place_ends]
        changes += [change for piece in sorted(self.wish.pieces) for change in optional[piece]]
        return self.pick(changes)(board)

    def groups_of(self, board: Board, marks: str) -> list[Group]:
        """The pairs, and the squares on the axis, that hold only these marks."""
        return [group for group in self._groups if all(board.rows[row][column] in marks for row, column in group)]

    def _choose_shape(self) -> Shape:
        wish = self.wish
        shapes = shapes_for(wish.width, wish.height) if Piece.ROCKS in wish.pieces else []
        walkable = [shape for shape in shapes if len(shape.twins) // 2 < wish.longest_walk]
        fresh = [shape for shape in walkable if shape.name not in wish.stale]
        shape = self.pick(fresh or walkable or shapes or [open_floor(wish.width, wish.height)])
        # Most stand as they were drawn, since that is how their names fit.
        for _ in range(self.pick([0, 0, 0, 0, 0, 1, 2, 3]) if wish.width == wish.height else 0):
            shape = shape.turned()
        return shape

    def _place_ends(self, board: Board) -> Board:
        """The start and the flag face each other across the shape, or both lie on its axis."""
        board = board.painted(FLOOR, *board.find(START + FLAG))
        free = self.groups_of(board, FLOOR)
        on_axis = [group[0] for group in free if len(group) == 1]
        ends = [group for group in free if len(group) == 2] + list(combinations(on_axis, 2))
        start, flag = self._fewest_ways(ends or list(combinations(board.find(FLOOR), 2)), among=2)
        if self.chance.random() < 0.25:
            start, flag = flag, start
        return board.painted(START, start).painted(FLAG, flag)

    def _add_gems(self, board: Board) -> Board:
        """Gems go to the shape's tips and corners."""
        free = [group for group in self.groups_of(board, FLOOR) if _is_quick_to_solve(board.painted(GEM, *group))]
        return board.painted(GEM, *self._fewest_ways(free, among=4)) if free else board

    def _add_squares(self, piece: Piece, board: Board) -> Board:
        """A switch comes before any gate."""
        free, marks, added = self.groups_of(board, FLOOR), marks_of(piece), board
        for square in self._fewest_ways(free, among=2) if free else ():
            lacks_switch = not added.find(SWITCHES) and [mark for mark in marks if mark in SWITCHES]
            added = added.painted(self.pick(lacks_switch or marks), square)
        return added if _is_quick_to_solve(added) else board

    def _add_stamps(self, board: Board, walk: Sequence[Position] = ()) -> Board:
        """Stamps go to its narrow places, and let `walk` through."""
        faces = {square: {step.die.top for step in walk if step.square == square} for square in self.shape.twins}
        free = [group for group in self.groups_of(board, FLOOR) if all(len(faces[square]) < 2 for square in group)]
        for square in self._fewest_ways(free, among=2) if free else ():
            board = board.painted(str(min(faces[square], default=self.pick(FACES))), square)
        return board

    def _fewest_ways(self, groups: Sequence[Group], among: int) -> Group:
        """Of a few groups picked at random, the most hemmed in."""

        def ways(group: Group) -> float:
            return sum(square.beside(roll) in self.shape.twins for square in group for roll in ROLLS) / len(group)

        return min((self.pick(groups) for _ in range(among)), key=ways)

    def _move_gems(self, board: Board) -> Board:
        return self._moved(board, GEM, self._add_gems)

    def _move_stamps(self, board: Board) -> Board:
        return self._moved(board, STAMPS, self._add_stamps)

    def _moved(self, board: Board, marks: str, add: Change) -> Board:
        """Usually takes one group away as it adds another, and sometimes does only one of the two."""
        placed, luck = self.groups_of(board, marks), self.chance.random()
        if placed and (luck < 0.8 or len(placed) > 1 + self.wish.difficulty // 2 + (marks not in (GEM, STAMPS))):
            board = board.painted(FLOOR, *self.pick(placed))
        return board if luck < 0.15 and placed[1:] else add(board)

    def _turn_die(self, board: Board) -> Board:
        return replace(board, die=self.pick(DICE))

    def _change_face(self, board: Board) -> Board:
        return replace(board, flag_face=self.pick(FACES))

    def _change_stamp(self, board: Board) -> Board:
        stamps = board.find(STAMPS)
        return board.painted(self.pick(STAMPS), self.pick(stamps)) if stamps else board

    def _change_total(self, board: Board) -> Board:
        return replace(board, total=min(max((board.total or 0) + self.pick(range(-9, 10)), 1), limits.TOTAL))


def _is_quick_to_solve(board: Board) -> bool:
    return len(board.find(REMEMBERED)) + bool(board.find(SWITCHES)) <= limits.CHANGES_WITH_TOTAL

"""Random boards and random changes to them, for the generator to choose among."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from . import limits
from .board import FLAG, FLOOR, GEM, ROCK, STAMPS, START, Board, Square
from .die import DICE, FACES, ROLLS
from .difficulty import Difficulty
from .pieces import Piece
from .play import Position, rolled

Thing = TypeVar("Thing")


@dataclass(frozen=True)
class Wish:
    """`reach` is the least share of the grid that a best route should span."""

    width: int
    height: int
    pieces: frozenset[Piece]
    difficulty: Difficulty
    reach: float = 0


class Sketcher:
    """Rocks keep one symmetry, so that the board looks meant. All chance comes from `random()` alone."""

    def __init__(self, wish: Wish, chance: random.Random) -> None:
        self.wish, self.chance = wish, chance
        self._flips = self.pick([(False, True), (False, True), (True, False), (True, True)])

    def pick(self, things: Sequence[Thing]) -> Thing:
        return things[int(self.chance.random() * len(things))]

    def fresh(self) -> Board:
        """Lays the pieces along a random walk, so that there is a route."""
        wish = self.wish
        board = Board((FLOOR * wish.width,) * wish.height, self.pick(DICE))
        for _ in range(wish.width * wish.height // 8 + 1 if Piece.ROCKS in wish.pieces else 0):
            board = self._toggle_rocks(board)
        board = board.painted(START, self.pick(board.find(FLOOR)))
        walk = self._walk(board, rolls=5 + 4 * wish.difficulty)
        board = board.painted(FLAG, walk[-1].square)
        for mark in self._marks():
            free = [step for step in walk if board.mark(step.square) == FLOOR]
            if mark != GEM:
                free = [
                    step for step in free if all(visit.die.top == step.die.top for visit in _visits(walk, step.square))
                ]
            if free:
                step = self.pick(free)
                board = board.painted(mark or str(step.die.top), step.square)
        return replace(
            board,
            flag_face=walk[-1].die.top if Piece.FACE in wish.pieces else None,
            total=sum(step.die.top for step in walk) if Piece.TOTAL in wish.pieces else None,
        )

    def changed(self, board: Board) -> Board:
        changes: list[Callable[[Board], Board]] = [self._turn_die, *[self._move_piece] * 3]
        optional = {
            Piece.ROCKS: self._toggle_rocks,
            Piece.FACE: self._change_face,
            Piece.STAMPS: self._change_stamp,
            Piece.GEMS: self._change_gems,
            Piece.TOTAL: self._change_total,
        }
        changes += [change for piece, change in optional.items() if piece in self.wish.pieces] * 2
        return self.pick(changes)(board)

    def _marks(self) -> list[str]:
        """A gem's mark, or nothing for a stamp, whose face the walk decides."""
        wish = self.wish
        each = min(1 + (wish.difficulty + 1) // 2, wish.width * wish.height // 8 + 1)
        stamps = [""] * each if Piece.STAMPS in wish.pieces else []
        gems = [GEM] * each if Piece.GEMS in wish.pieces else []
        return stamps + gems

    def _walk(self, board: Board, rolls: int) -> list[Position]:
        """`rolls` is odd, so the walk cannot end on the start."""
        walk = [Position(board.start, board.die)]
        for _ in range(rolls):
            steps = [rolled(board, walk[-1], roll) for roll in ROLLS]
            steps = [step for step in steps if board.mark(step.square) not in (None, ROCK)]
            onward = [step for step in steps if step.square not in [each.square for each in walk[-2:]]]
            walk.append(self.pick(onward or steps))
        return walk[1:]

    def _toggle_rocks(self, board: Board) -> Board:
        row, column = square = Square(self.pick(range(board.height)), self.pick(range(board.width)))
        flip_rows, flip_columns = self._flips
        twin = Square(
            board.height - 1 - row if flip_rows else row, board.width - 1 - column if flip_columns else column
        )
        marks = {board.mark(square), board.mark(twin)}
        if marks == {FLOOR} and len(board.find(ROCK)) + 2 <= board.width * board.height * 0.35:
            rockier = board.painted(ROCK, square, twin)
            return rockier if _in_one_piece(rockier) else board
        opener = board.painted(FLOOR, square, twin)
        return opener if marks == {ROCK} and _in_one_piece(opener) else board

    def _move_piece(self, board: Board) -> Board:
        piece, place = self.pick(board.find(START + FLAG + GEM + STAMPS)), self.pick(board.find(FLOOR + GEM + FLAG))
        return board.painted(board.mark(place) or FLOOR, piece).painted(board.mark(piece) or FLOOR, place)

    def _turn_die(self, board: Board) -> Board:
        return replace(board, die=self.pick(DICE))

    def _change_face(self, board: Board) -> Board:
        return replace(board, flag_face=self.pick(FACES))

    def _change_stamp(self, board: Board) -> Board:
        stamps = board.find(STAMPS)
        add = len(stamps) < 2 + self.wish.difficulty and self.chance.random() < 0.3
        places = board.find(FLOOR) if add else stamps
        return board.painted(self.pick(STAMPS), self.pick(places)) if places else board

    def _change_gems(self, board: Board) -> Board:
        add = len(board.gems) < limits.GEMS_WITH_TOTAL and self.chance.random() < 0.6
        places = board.find(FLOOR if add else GEM)
        return board.painted(GEM if add else FLOOR, self.pick(places)) if places else board

    def _change_total(self, board: Board) -> Board:
        return replace(board, total=min(max((board.total or 0) + self.pick(range(-9, 10)), 1), limits.TOTAL))


def _visits(walk: list[Position], square: Square) -> list[Position]:
    return [step for step in walk if step.square == square]


def _in_one_piece(board: Board) -> bool:
    """Whether the rocks wall nothing off."""
    unreached = {square for square, mark in board.squares() if mark != ROCK}
    reached = [unreached.pop()]
    for square in reached:
        beside = {square.beside(roll) for roll in ROLLS} & unreached
        reached += beside
        unreached -= beside
    return not unreached

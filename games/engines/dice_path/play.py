"""The rules of play: one roll, a whole route, and the stars for a finish."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from . import limits
from .board import GEM, ROCK, STAMPS, Board, Square
from .die import ROLLS, Die
from .faults import Facts, for_a_programmer

Reason = Literal["edge", "rock", "stamp", "total", "won"]
Lack = Literal["face", "gems", "total"]


class Position(NamedTuple):
    square: Square
    die: Die
    gems: frozenset[Square] = frozenset()
    total: int = 0


class RouteError(ValueError):
    """The text is not a route at all."""

    def __init__(self, code: Literal["route_too_long", "not_a_roll"], facts: Facts) -> None:
        super().__init__(for_a_programmer(code, facts))
        self.code, self.facts = code, facts


@dataclass
class Refused(Exception):
    """The rules forbid a roll. `at` counts from 1, and `would_be` is the position that it was heading for."""

    reason: Reason
    at: int
    would_be: Position

    @property
    def would_show(self) -> int:
        return self.would_be.die.top


@dataclass(frozen=True)
class Attempt:
    """A legal route, with the position before it and after each of its rolls."""

    board: Board
    route: str
    positions: tuple[Position, ...]

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def rolls(self) -> int:
        return len(self.route)

    @property
    def gems_left(self) -> int:
        return len(self.board.gems) - len(self.position.gems)

    @property
    def won(self) -> bool:
        return wins(self.board, self.position)

    @property
    def early_arrival(self) -> list[Lack]:
        """Why the flag under the die does not count yet. Empty on any other square."""
        return lacks(self.board, self.position) if self.position.square == self.board.flag else []

    def may_roll(self, roll: str) -> bool:
        return not refusal(self.board, self.position, rolled(self.board, self.position, roll))


def play(board: Board, route: str) -> Attempt:
    """Replays a route from the start. Raises RouteError if it is malformed and Refused if it is illegal."""
    route = read_route(route)
    positions = [Position(board.start, board.die)]
    for at, roll in enumerate(route, 1):
        after = rolled(board, positions[-1], roll)
        if reason := refusal(board, positions[-1], after):
            raise Refused(reason, at, after)
        positions.append(after)
    return Attempt(board, route, tuple(positions))


def read_route(text: str) -> str:
    route = "".join(text.split())
    if len(route) > limits.ROUTE:
        raise RouteError("route_too_long", {"count": len(route), "most": limits.ROUTE})
    if stray := route.strip(ROLLS + ROLLS.lower()):
        raise RouteError("not_a_roll", {"typed": stray[0]})
    return route.upper()


def rolled(board: Board, position: Position, roll: str) -> Position:
    """Where a roll would lead, allowed or not."""
    square, die = position.square.beside(roll), position.die.rolled(roll)
    gems = position.gems | {square} if board.mark(square) == GEM else position.gems
    return Position(square, die, gems, position.total + die.top if board.total else 0)


def refusal(board: Board, before: Position, after: Position) -> Reason | None:
    mark = board.mark(after.square)
    if wins(board, before):
        return "won"
    if mark is None:
        return "edge"
    if mark == ROCK:
        return "rock"
    if mark in STAMPS and int(mark) != after.die.top:
        return "stamp"
    if board.total and after.total > board.total:
        return "total"
    return None


def asks(board: Board) -> list[Lack]:
    """What the flag asks for."""
    conditions: dict[Lack, object] = {"face": board.flag_face, "gems": board.gems, "total": board.total}
    return [name for name, condition in conditions.items() if condition]


def lacks(board: Board, position: Position) -> list[Lack]:
    """What the flag would still ask for."""
    unmet: dict[Lack, bool] = {
        "face": board.flag_face not in (None, position.die.top),
        "gems": len(position.gems) < len(board.gems),
        "total": board.total not in (None, position.total),
    }
    return [lack for lack, missing in unmet.items() if missing]


def wins(board: Board, position: Position) -> bool:
    return position.square == board.flag and not lacks(board, position)


def stars(rolls: int, par: int, two_star: int) -> int:
    if rolls == par:
        return 3
    return 2 if rolls <= two_star else 1

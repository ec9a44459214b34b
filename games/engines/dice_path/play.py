"""The rules of play: one roll, a whole route, and the stars for a finish."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from . import limits
from .board import Board, Square
from .die import ROLLS, Die
from .faults import Facts, for_a_programmer
from .squares import KINDS

Lack = Literal["face", "gems", "total"]


class Position(NamedTuple):
    """`cracked` holds the cracked squares that have borne the die. All but the one under it are holes."""

    square: Square
    die: Die
    gems: frozenset[Square] = frozenset()
    total: int = 0
    cracked: frozenset[Square] = frozenset()
    swapped: bool = False


class Step(NamedTuple):
    """Where a roll leads, and the squares that it enters. For a refused roll, that is where it was heading.

    A refusal is `won`, `edge`, `total`, or the code of the square that turns the die away.
    """

    position: Position
    path: tuple[Square, ...]
    refusal: str = ""


class RouteError(ValueError):
    """The text is not a route at all."""

    def __init__(self, code: Literal["route_too_long", "not_a_roll"], facts: Facts) -> None:
        super().__init__(for_a_programmer(code, facts))
        self.code, self.facts = code, facts


@dataclass
class Refused(Exception):
    """The rules forbid a roll. `at` counts from 1, and `would_be` is the position that it was heading for."""

    reason: str
    at: int
    would_be: Position

    @property
    def would_show(self) -> int:
        return self.would_be.die.top


@dataclass(frozen=True)
class Attempt:
    """A legal route, with the position before it and after each of its rolls, and each roll's path."""

    board: Board
    route: str
    positions: tuple[Position, ...]
    paths: tuple[tuple[Square, ...], ...]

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
        return not step(self.board, self.position, roll).refusal

    def until(self, rolls: int) -> "Attempt":
        return Attempt(self.board, self.route[:rolls], self.positions[: rolls + 1], self.paths[:rolls])


def play(board: Board, route: str) -> Attempt:
    """Replays a route from the start. Raises RouteError if it is malformed and Refused if it is illegal."""
    route = read_route(route)
    positions, paths = [Position(board.start, board.die)], []
    for at, roll in enumerate(route, 1):
        after, path, refusal = step(board, positions[-1], roll)
        if refusal:
            raise Refused(refusal, at, after)
        positions.append(after)
        paths.append(path)
    return Attempt(board, route, tuple(positions), tuple(paths))


def read_route(text: str) -> str:
    route = "".join(text.split())
    if len(route) > limits.ROUTE:
        raise RouteError("route_too_long", {"count": len(route), "most": limits.ROUTE})
    if stray := route.strip(ROLLS + ROLLS.lower()):
        raise RouteError("not_a_roll", {"typed": stray[0]})
    return route.upper()


def step(board: Board, position: Position, roll: str) -> Step:
    square, die = position.square.beside(roll), position.die.rolled(roll)
    path, total = [square], position.total + die.top if board.total else 0
    if refusal := "won" if wins(board, position) else _turns_away(board, position, square, die.top, roll):
        return Step(position._replace(square=square, die=die, total=total), (square,), refusal)
    while (kind := board.kind(square)).slides and not _turns_away(board, position, square.beside(roll), die.top, roll):
        square = square.beside(roll)
        path.append(square)
    after = Position(
        square,
        die.spun(kind.spin),
        position.gems | {square} if kind.is_picked_up else position.gems,
        total,
        position.cracked | {square} if kind.crumbles else position.cracked,
        position.swapped != kind.swaps_gates,
    )
    return Step(after, tuple(path), "total" if total > (board.total or 0) else "")


def _turns_away(board: Board, position: Position, square: Square, top: int, roll: str) -> str:
    if (mark := board.mark(square)) is None:
        return "edge"
    kind = KINDS[mark]
    is_shut = kind.starts_open == position.swapped
    return kind.refusal if is_shut or square in position.cracked or not kind.admits(top, roll) else ""


def now_at(board: Board, position: Position, square: Square) -> str:
    """The name of what a square has become."""
    kind = board.kind(square)
    is_hole = square in position.cracked and square != position.square
    is_swapped = position.swapped and (kind.swaps_gates or kind.starts_open is not None)
    return kind.becomes if square in position.gems or is_hole or is_swapped else kind.name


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

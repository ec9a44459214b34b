"""What stops a well-formed board from being played."""

from collections.abc import Iterator
from dataclasses import dataclass

from . import limits
from .board import FLAG, START, Board, Square

_MOST_LISTED = 20


@dataclass(frozen=True)
class Fault:
    cause: str
    line: int | None = None
    squares: tuple[Square, ...] = ()

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}" if self.line else self.cause


def listed(found: list[Fault]) -> list[str]:
    """The first faults in words, and a count of the rest."""
    first = [str(fault) for fault in found[:_MOST_LISTED]]
    rest = len(found) - len(first)
    return [*first, f"And {rest:,} more."] if rest else first


def faults(board: Board) -> list[Fault]:
    return [*_exactly_one(board, START, "start"), *_exactly_one(board, FLAG, "flag"), *_gem_limit(board)]


def _exactly_one(board: Board, mark: str, name: str) -> Iterator[Fault]:
    found = board.find(mark)
    if not found:
        yield Fault(f"There is no {name} ({mark}). A board needs exactly one.")
    elif len(found) > 1:
        yield Fault(f"There are {len(found)} {name}s ({mark}). A board needs exactly one.", squares=found[1:])


def _gem_limit(board: Board) -> Iterator[Fault]:
    most = limits.GEMS_WITH_TOTAL if board.total else limits.GEMS
    if len(board.gems) > most:
        where = " on a board with a total" if board.total else ""
        cause = f"There are {len(board.gems)} gems. The limit is {most}{where}."
        yield Fault(cause, squares=board.gems[most:])

"""What can be wrong with a board or its file, as codes, and what stops a well-formed board from being played."""

import reprlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from . import limits
from .board import Board, Square
from .squares import FLAG, REMEMBERED, START, SWITCHES

MOST_LISTED = 20

OfAFile = Literal[
    "file_too_large",
    "not_text",
    "too_many_lines",
    "miswritten_key",
    "comment",
    "title_without_key",
]
OfAHeader = Literal[
    "unknown_key",
    "key_given_twice",
    "title_too_long",
    "same_faces",
    "opposite_faces",
    "bad_number",
    "bad_flag_face",
]
OfAGrid = Literal["no_squares", "grid_too_large", "unequal_rows", "empty_cell", "unknown_marks"]
OfABoard = Literal[
    "no_start",
    "no_flag",
    "too_many_starts",
    "too_many_flags",
    "too_many_gems",
    "too_many_gems_with_total",
    "too_many_changes",
    "too_many_changes_with_total",
]
WhyNoRoute = Literal[
    "die_walled_in",
    "flag_walled_off",
    "flag_behind_stamps",
    "gems_walled_off",
    "gems_behind_stamps",
    "stamps_closed",
    "gates_without_a_switch",
    "switches_out_of_reach",
    "piece_in_the_way",
    "pieces_in_the_way",
    "no_way_through",
    "face_impossible",
    "total_impossible",
    "every_total_impossible",
    "total_also_impossible",
]
Code = OfAFile | OfAHeader | OfAGrid | OfABoard | WhyNoRoute
Facts = Mapping[str, Any]


@dataclass(frozen=True)
class Fault:
    """`facts` are the numbers and the typed text that an explanation needs, by name."""

    code: Code
    facts: Facts = field(default_factory=dict)
    line: int | None = None
    squares: tuple[Square, ...] = ()

    def __str__(self) -> str:
        described = for_a_programmer(self.code, self.facts)
        return f"line {self.line}: {described}" if self.line else described


def for_a_programmer(code: str, facts: Facts) -> str:
    """Such as `unequal_rows length=3 usual=4`, for a traceback. Players are never shown it."""
    return " ".join([code, *(f"{name}={reprlib.repr(value)}" for name, value in facts.items())])


def faults(board: Board) -> list[Fault]:
    return [
        *_exactly_one(board, START, "no_start", "too_many_starts"),
        *_exactly_one(board, FLAG, "no_flag", "too_many_flags"),
        *_limit_on_changes(board),
    ]


def _exactly_one(board: Board, mark: str, if_none: Code, if_several: Code) -> Iterator[Fault]:
    found = board.find(mark)
    if not found:
        yield Fault(if_none)
    elif len(found) > 1:
        yield Fault(if_several, {"count": len(found)}, squares=found[1:])


def _limit_on_changes(board: Board) -> Iterator[Fault]:
    most = limits.CHANGES_WITH_TOTAL if board.total else limits.CHANGES
    counted = board.find(SWITCHES)[:1] + board.find(REMEMBERED)
    if len(counted) <= most:
        return
    code: Code = "too_many_changes_with_total" if board.total else "too_many_changes"
    if counted == board.gems:
        code = "too_many_gems_with_total" if board.total else "too_many_gems"
    yield Fault(code, {"count": len(counted), "most": most}, squares=counted[most:])

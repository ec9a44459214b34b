"""Why a board has no route, as closely as can be told."""

from collections.abc import Iterator
from dataclasses import replace

from . import limits
from .board import FLAG, GEM, ROCK, STAMPS, Board, Square
from .die import FACES
from .faults import Code, Fault
from .gem_tour import LOST, distances
from .pieces import Piece, without
from .solver import Solver
from .stances import Stances

# For each mark that must be reached: the code if rocks keep the die from it, and if only stamps do.
_CUT_OFF: dict[str, tuple[Code, Code]] = {
    FLAG: ("flag_walled_off", "flag_behind_stamps"),
    GEM: ("gems_walled_off", "gems_behind_stamps"),
}


def diagnose(board: Board) -> list[Fault]:
    """For a board that has no route."""
    reached, past_stamps = _reachable(board), _reachable(without(board, Piece.STAMPS))
    cut_off = list(_cut_off(board, reached, past_stamps))
    found = list(cut_off)
    if board.flag not in past_stamps and 4 * len(past_stamps) < board.width * board.height - len(board.find(ROCK)):
        found.insert(0, Fault("die_walled_in", squares=(board.start,)))
    if closed := tuple(stamp for stamp in board.find(STAMPS) if stamp in past_stamps - reached):
        found.append(Fault("stamps_closed", squares=closed))
    return found if cut_off else [*found, *_conditions(board)]


def _reachable(board: Board) -> set[Square]:
    stances = Stances(board)
    distance = distances(stances, [[stances.start]])[:, 0]
    return {square for square, _ in board.squares() if (distance[stances.on(square)] < LOST).any()}


def _cut_off(board: Board, reached: set[Square], past_stamps: set[Square]) -> Iterator[Fault]:
    for mark, (by_rocks, by_stamps) in _CUT_OFF.items():
        missed = [square for square in board.find(mark) if square not in reached]
        if walled_off := tuple(square for square in missed if square not in past_stamps):
            yield Fault(by_rocks, squares=walled_off)
        if shut_away := tuple(square for square in missed if square in past_stamps):
            yield Fault(by_stamps, squares=shut_away)


def _conditions(board: Board) -> Iterator[Fault]:
    """Everything can be reached, so the flag's face or the total is at fault."""
    faces = [face for face in FACES if board.flag_face and Solver(replace(board, flag_face=face)).par]
    totals = Solver(replace(board, total=limits.TOTAL)).winning_totals() if board.total else []
    if faces:
        yield Fault("face_impossible", {"face": board.flag_face, "instead": faces}, squares=(board.flag,))
    if board.total and totals:
        nearest = [total for total in totals if total < board.total][-1:]
        nearest += [total for total in totals if total > board.total][:1]
        yield Fault("total_impossible", {"total": board.total, "instead": nearest})
    if not faces and not totals:
        if Solver(without(board, Piece.TOTAL)).par:
            yield Fault("every_total_impossible", {"most": limits.TOTAL})
        else:
            yield from _conditions(without(board, Piece.TOTAL))
            yield Fault("total_also_impossible")

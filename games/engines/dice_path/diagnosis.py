"""Why a board has no route, as closely as can be told."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from . import limits
from .board import FLAG, GEM, ROCK, STAMPS, Board, Square
from .die import FACES
from .faults import Fault
from .gem_tour import LOST, distances
from .pieces import Piece, without
from .solver import Solver
from .stances import Stances
from .words import listed


def diagnose(board: Board) -> list[Fault]:
    """For a board that has no route."""
    reached, past_stamps = _reachable(board), _reachable(without(board, Piece.STAMPS))
    cut_off = [*_cut_off(board, FLAG, reached, past_stamps), *_cut_off(board, GEM, reached, past_stamps)]
    found = list(cut_off)
    if board.flag not in past_stamps and 4 * len(past_stamps) < board.width * board.height - len(board.find(ROCK)):
        found.insert(0, Fault("The die is walled in by rocks.", squares=(board.start,)))
    if closed := tuple(stamp for stamp in board.find(STAMPS) if stamp in past_stamps - reached):
        found.append(
            Fault(f"{_some(closed, 'stamp')} can never be entered with the right face on top.", squares=closed)
        )
    return found if cut_off else [*found, *_conditions(board)]


def _reachable(board: Board) -> set[Square]:
    stances = Stances(board)
    distance = distances(stances, [[stances.start]])[:, 0]
    return {square for square, _ in board.squares() if (distance[stances.on(square)] < LOST).any()}


def _cut_off(board: Board, mark: str, reached: set[Square], past_stamps: set[Square]) -> Iterator[Fault]:
    missed = [square for square in board.find(mark) if square not in reached]
    for by_stamps, cause in [(False, "walled off by rocks"), (True, "shut away behind stamps")]:
        if squares := tuple(square for square in missed if (square in past_stamps) == by_stamps):
            subject = "The flag" if mark == FLAG else _some(squares, "gem")
            yield Fault(f"{subject} {'are' if squares[1:] else 'is'} {cause}.", squares=squares)


def _conditions(board: Board) -> Iterator[Fault]:
    """Everything can be reached, so the flag's face or the total is at fault."""
    faces = [face for face in FACES if board.flag_face and Solver(replace(board, flag_face=face)).par]
    totals = Solver(replace(board, total=limits.TOTAL)).winning_totals() if board.total else []
    if faces:
        cause = f"The die cannot finish with {board.flag_face} on top. A flag face of {listed(faces, 'or')} would work."
        yield Fault(cause, squares=(board.flag,))
    if board.total and totals:
        nearest = [total for total in totals if total < board.total][-1:]
        nearest += [total for total in totals if total > board.total][:1]
        yield Fault(f"No route makes exactly {board.total}. A total of {listed(nearest, 'or')} would work.")
    if not faces and not totals:
        if Solver(without(board, Piece.TOTAL)).par:
            yield Fault(f"No total up to {limits.TOTAL} can be made. The board can be won without one.")
        else:
            yield from _conditions(without(board, Piece.TOTAL))
            yield Fault("The total would have to change as well.")


def _some(squares: Sequence[Square], name: str) -> str:
    if squares[1:]:
        return f"{len(squares)} {name}s"
    return f"The {name} in row {squares[0].row + 1}, column {squares[0].column + 1}"

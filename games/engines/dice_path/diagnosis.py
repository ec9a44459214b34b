"""Why a board has no route, as closely as can be told."""

from collections.abc import Iterator
from dataclasses import replace

from . import limits
from .board import Board, Square
from .die import FACES
from .faults import Code, Fault
from .pieces import pieces_of, without
from .solver import Solver
from .squares import FLAG, FLOOR, GEM, ROCK, SHIFTING_PIECES, STAMPS, SWITCHES, Piece, marks_of, marks_where
from .stances import Stances

# For each mark that must be reached: the code if rocks keep the die from it, and if only stamps do.
_CUT_OFF: dict[str, tuple[Code, Code]] = {
    FLAG: ("flag_walled_off", "flag_behind_stamps"),
    GEM: ("gems_walled_off", "gems_behind_stamps"),
}


def diagnose(board: Board) -> list[Fault]:
    """For a board that has no route."""
    shifting = [piece for piece in pieces_of(board) if piece in SHIFTING_PIECES]
    bare = board.painted(FLOOR, *board.find("".join(map(marks_of, [Piece.STAMPS, *shifting]))))
    reached, past_stamps, past_all = map(_reachable, (board, without(board, Piece.STAMPS), bare))
    cut_off = list(_cut_off(board, past_stamps - reached, past_all))
    found = list(cut_off)
    if board.flag not in past_all and 4 * len(past_all) < board.width * board.height - len(board.find(ROCK)):
        found.insert(0, Fault("die_walled_in", squares=(board.start,)))
    if closed := tuple(stamp for stamp in board.find(STAMPS) if stamp in past_stamps - reached):
        found.append(Fault("stamps_closed", squares=closed))
    if cut_off:
        return found
    unconditional = replace(board, flag_face=None, total=None)
    if shifting and not Solver(unconditional).par:
        return [*found, _in_the_way(unconditional, shifting)]
    return [*found, *_conditions(board)]


def _reachable(board: Board) -> set[Square]:
    """Supposing that every gate which can open is open when it suits, and that no square falls."""
    stances = Stances(board)
    onward = [{*after, *short} for after, short in zip(stances.after.T.tolist(), stances.short.T.tolist(), strict=True)]
    seen, newest = {stances.wall}, {stances.start}
    while newest:
        seen |= newest
        newest = {after for stance in newest for after in onward[stance]} - seen
    return {stances.square(stance) for stance in seen - {stances.wall}}


def _cut_off(board: Board, behind_stamps: set[Square], past_all: set[Square]) -> Iterator[Fault]:
    for mark, (by_rocks, by_stamps) in _CUT_OFF.items():
        if walled_off := tuple(square for square in board.find(mark) if square not in past_all):
            yield Fault(by_rocks, squares=walled_off)
        if shut_away := tuple(square for square in board.find(mark) if square in behind_stamps):
            yield Fault(by_stamps, squares=shut_away)


def _in_the_way(board: Board, pieces: list[Piece]) -> Fault:
    """Blames each piece without which the die could get round."""
    blamed = [piece for piece in pieces if Solver(without(board, piece)).par]
    switches = board.find(SWITCHES)
    if Piece.GATES in blamed and _reachable(board.painted(FLOOR, *switches)).isdisjoint(switches):
        shut = board.find(marks_where(lambda kind: kind.starts_open is False))
        return Fault("switches_out_of_reach" if switches else "gates_without_a_switch", squares=shut + switches)
    squares = board.find("".join(map(marks_of, blamed)))
    if len(blamed) == 1:
        return Fault("piece_in_the_way", {"piece": blamed[0]}, squares=squares)
    return Fault("pieces_in_the_way", {"pieces": blamed}, squares=squares) if blamed else Fault("no_way_through")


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

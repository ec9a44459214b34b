"""The boards of the built-in sets keep to the standard of the twelve."""

from functools import cache
from importlib.resources import files
from itertools import pairwise

import pytest

from games.dice_path.chapters import LAST, read_board
from games.dice_path.models.board import score_of
from games.engines.dice_path import Board, Position, Solver, parse, play, write
from games.engines.dice_path.difficulty import obvious_rolls
from games.engines.dice_path.pieces import judge_each, needless_pieces, pieces_of, without
from games.engines.dice_path.squares import ROCK, SHIFTING_PIECES, STAMPS, Piece
from games.engines.dice_path.stances import LOST
from games.engines.dice_path.symmetry import lookalikes

FOLDER = files("editor") / "sets" / "boards"
SETS = GENTLE, STAMPS_AND_GEMS, FIENDISH = "gentle", "stamps-and-gems", "fiendish"
FILES = [f"{number:02}.txt" for number in range(1, 13)]
TWELVE = {number: read_board(number) for number in range(1, LAST + 1)}
STEEPEST_STEP = 5


def text_of(name: str, file: str) -> str:
    return (FOLDER / name / file).read_text(encoding="utf-8")


BOARDS = {name: [parse(text_of(name, file)) for file in FILES] for name in SETS}
SHIFTING = [parse(text_of("shifting-ground", f"{number:02}.txt")) for number in range(1, 17)]
LINES = {name: text_of(name, "notes.txt").splitlines() for name in (*SETS, "shifting-ground")}
NOTES = {name: [line.partition(" | ")[0] for line in lines] for name, lines in LINES.items()}
SHIPPED = [board for boards in (*BOARDS.values(), SHIFTING) for board in boards]
every_board = pytest.mark.parametrize("board", SHIPPED, ids=lambda board: board.title)
every_set = pytest.mark.parametrize("name", SETS)
solver = cache(Solver)


@cache
def score(board: Board) -> int:
    return score_of(solver(board))


def outlines(board: Board) -> set[tuple[str, ...]]:
    """The shape of the floor, turned and mirrored every way."""
    rows = tuple("".join(ROCK if mark == ROCK else "." for mark in row) for row in board.rows)
    found = set()
    for _ in range(4):
        rows = tuple(map("".join, zip(*reversed(rows), strict=True)))
        found |= {rows, rows[::-1]}
    return found


@every_set
def test_set_holds_twelve_boards_and_their_notes(name):
    assert sorted(file.name for file in (FOLDER / name).iterdir()) == [*FILES, "notes.txt"]


@every_set
def test_board_files_are_just_what_saving_the_boards_gives(name):
    assert [text_of(name, file) for file in FILES] == [write(board) for board in BOARDS[name]]


def test_every_board_has_a_name_of_its_own():
    boards = [*SHIPPED, *TWELVE.values()]
    assert len({board.title for board in boards if board.title}) == len(boards)


@every_board
def test_board_is_like_no_other_even_turned_or_mirrored(board):
    others = [other for other in [*SHIPPED, *TWELVE.values()] if other is not board]
    assert lookalikes(board).isdisjoint(other.layout for other in others)


def test_every_board_has_a_shape_of_its_own():
    boards = [*SHIPPED, *TWELVE.values()]
    assert len({min(outlines(board)) for board in boards}) == len(boards)


@every_board
def test_board_can_be_won_at_par(board):
    attempt = play(board, solver(board).best_route())
    assert attempt.won
    assert attempt.rolls == solver(board).par


@every_board
def test_board_has_four_best_routes_at_most(board):
    assert 1 <= solver(board).count_best_routes() <= 4


@every_board
def test_best_route_uses_most_of_the_floor(board):
    visited = {board.start}.union(*play(board, solver(board).best_route()).paths)
    floor = board.width * board.height - len(board.find(ROCK))
    assert len(visited) > floor / 2


@every_board
def test_every_kind_of_piece_costs_rolls(board):
    assert needless_pieces(board, solver(board).par) == []


@every_board
def test_every_stamp_and_gem_changes_par_or_the_best_routes(board):
    whole = solver(board)
    for square in [*board.find(STAMPS), *board.gems]:
        rest = Solver(without(board, square))
        assert (rest.par, rest.count_best_routes()) != (whole.par, whole.count_best_routes()), square


@every_set
def test_difficulty_rises_without_cliffs(name):
    for earlier, later in pairwise(BOARDS[name]):
        assert 0 < score(later) - score(earlier) <= STEEPEST_STEP, later.title


@every_set
def test_every_board_is_introduced_in_one_short_sentence(name):
    assert len(NOTES[name]) == len(FILES)
    for note in NOTES[name]:
        assert len(note) < 110, note
        assert note.endswith((".", "?")), note
        assert sum(map(note.count, ".?!")) == 1, note


@pytest.mark.parametrize(
    ("piece", "word"), [(Piece.FACE, "face"), (Piece.STAMPS, "stamp"), (Piece.GEMS, "gem"), (Piece.TOTAL, "total")]
)
@pytest.mark.parametrize("name", [GENTLE, STAMPS_AND_GEMS])
def test_first_board_with_a_piece_teaches_it(name, piece, word):
    notes = (note for board, note in zip(BOARDS[name], NOTES[name], strict=True) if piece in pieces_of(board))
    assert word in next(notes)


def test_note_that_names_a_total_names_the_right_one():
    for name in SETS:
        for board, note in zip(BOARDS[name], LINES[name], strict=True):
            if "exactly" in note:
                assert f"exactly {board.total}" in note


@pytest.mark.parametrize("board", BOARDS[GENTLE], ids=lambda board: board.title)
def test_gentle_board_is_small_and_short(board):
    assert max(board.width, board.height) <= 5
    assert 3 <= solver(board).par <= 12


def test_gentle_set_begins_with_only_a_flag_to_reach():
    assert pieces_of(BOARDS[GENTLE][0]) == [Piece.ROCKS]


def test_gentle_set_ends_with_a_small_total():
    assert BOARDS[GENTLE][-1].total <= 20


def test_every_board_of_stamps_and_gems_has_one_or_the_other():
    assert all(board.find(STAMPS) or board.gems for board in BOARDS[STAMPS_AND_GEMS])


def test_most_boards_of_stamps_and_gems_have_both():
    assert sum(bool(board.find(STAMPS) and board.gems) for board in BOARDS[STAMPS_AND_GEMS]) > len(FILES) / 2


def test_fiendish_set_begins_about_as_hard_as_board_nine():
    assert abs(score(BOARDS[FIENDISH][0]) - score(TWELVE[9])) <= 3


def test_fiendish_set_ends_harder_than_board_twelve():
    assert score(BOARDS[FIENDISH][-1]) > score(TWELVE[12])


def test_total_boards_lead_up_to_board_ten():
    assert sum(score(board) < score(TWELVE[10]) for board in SHIPPED if board.total) >= 2


@pytest.mark.parametrize("number", [10, 11])
def test_total_boards_bridge_the_jump_to_the_next_of_the_twelve(number):
    low, high = score(TWELVE[number]), score(TWELVE[number + 1])
    between = [score(board) for board in SHIPPED if board.total and low < score(board) < high]
    assert between
    assert all(later - earlier <= STEEPEST_STEP for earlier, later in pairwise(sorted([low, *between, high])))


@pytest.mark.parametrize("name", [STAMPS_AND_GEMS, FIENDISH])
def test_the_harder_sets_keep_their_giveaways_for_the_first_hint(name):
    assert all(" | " in line for line in LINES[name])


def test_shifting_ground_has_three_boards_of_each_kind_and_then_four_that_mix_them():
    kinds = [[piece for piece in pieces_of(board) if piece in SHIFTING_PIECES] for board in SHIFTING]
    assert kinds[:12] == [[piece] for piece in SHIFTING_PIECES for _ in range(3)]
    assert all(len(each) > 1 for each in kinds[12:])
    assert {piece for board in SHIFTING[12:] for piece in pieces_of(board)} == set(Piece)
    assert max(max(board.width, board.height) for board in SHIFTING) <= 7
    assert len(LINES["shifting-ground"]) == 16


@pytest.mark.parametrize("board", SHIFTING, ids=lambda board: board.title)
def test_everything_on_shifting_ground_matters(board):
    assert [part for part, idle in judge_each(board) if idle] == []


def is_a_dead_end_by_the_obvious_rolls(board):
    reached, ends = [Position(board.start, board.die)], set()
    for position in reached:
        left = solver(board).rolls_left_after(position)
        for roll, step in obvious_rolls(board, position).items():
            if left[roll] in (0, LOST):
                ends.add(left[roll])
            elif step.position not in reached:
                reached.append(step.position)
    return ends == {LOST}


def test_on_at_least_six_the_natural_plan_is_a_dead_end():
    assert sum(map(is_a_dead_end_by_the_obvious_rolls, SHIFTING)) >= 6

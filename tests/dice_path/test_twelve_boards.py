"""The twelve built-in boards keep every promise that the rules make about them."""

from dataclasses import replace
from importlib.resources import files
from itertools import pairwise

import pytest

from games.dice_path.chapters import CHAPTERS, INTRODUCTIONS, LAST, read_board
from games.engines.dice_path import Board, Die, Solver, play, solve, write
from games.engines.dice_path.squares import FLOOR, GEM, ROCK, STAMPS

NUMBERS = range(1, LAST + 1)
BOARDS = {number: read_board(number) for number in NUMBERS}
NEAR = 2


def par(board: Board) -> int:
    rolls = Solver(board).par
    assert rolls is not None
    return rolls


def without(board: Board, marks: str) -> Board:
    return board.painted(FLOOR, *board.find(marks))


def holding(marks: str) -> list[int]:
    return [number for number, board in BOARDS.items() if board.find(marks)]


def squares_to_flag(board: Board) -> int:
    """The shortest walk round the rocks, with nothing asked of the die."""
    return par(replace(without(board, STAMPS + GEM), flag_face=None, total=None))


WITH_FACE = [number for number, board in BOARDS.items() if board.flag_face]
WITH_TOTAL = [number for number, board in BOARDS.items() if board.total]


def test_there_are_four_chapters_of_three_boards():
    assert [list(chapter.numbers) for chapter in CHAPTERS] == [[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12]]
    assert LAST == 12


@pytest.mark.parametrize("number", NUMBERS)
def test_every_board_can_be_won_at_par(number):
    solution = solve(BOARDS[number])
    attempt = play(BOARDS[number], solution.route)
    assert attempt.won
    assert attempt.rolls == solution.par


def test_first_chapter_brings_in_flag_faces_and_rocks():
    assert WITH_FACE[:3] == holding(ROCK)[:3] == [1, 2, 3]


def test_first_board_is_four_by_four():
    assert (BOARDS[1].width, BOARDS[1].height) == (4, 4)


def test_first_board_takes_six_rolls_at_most():
    assert par(BOARDS[1]) <= 6


def test_first_board_starts_with_the_usual_die():
    assert BOARDS[1].die == Die()


def test_every_board_of_the_second_chapter_has_stamps():
    assert {4, 5, 6} <= set(holding(STAMPS))


def test_no_stamp_comes_before_the_second_chapter():
    assert min(holding(STAMPS)) == 4


def test_every_board_of_the_third_chapter_has_gems():
    assert {7, 8, 9} <= set(holding(GEM))


def test_no_gem_comes_before_the_third_chapter():
    assert min(holding(GEM)) == 7


def test_every_board_of_the_last_chapter_has_a_total():
    assert {10, 11, 12} <= set(WITH_TOTAL)


def test_no_total_comes_before_the_last_chapter():
    assert min(WITH_TOTAL) == 10


def test_flag_is_near_the_start_on_at_least_two_total_boards():
    assert sum(squares_to_flag(BOARDS[number]) <= NEAR for number in WITH_TOTAL) >= 2


def test_last_board_is_seven_by_seven():
    assert (BOARDS[LAST].width, BOARDS[LAST].height) == (7, 7)


@pytest.mark.parametrize("marks", [STAMPS, GEM, ROCK], ids=["stamps", "gems", "rocks"])
def test_last_board_uses_every_piece(marks):
    assert BOARDS[LAST].find(marks)


def test_last_board_takes_twenty_rolls_at_least():
    assert par(BOARDS[LAST]) >= 20


def test_boards_never_shrink():
    for earlier, later in pairwise(BOARDS.values()):
        assert later.width >= earlier.width, later.title
        assert later.height >= earlier.height, later.title


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.name)
def test_par_rises_within_a_chapter(chapter):
    first, second, third = (par(BOARDS[number]) for number in chapter.numbers)
    assert first < second < third


def test_at_least_eight_flags_ask_for_a_face():
    assert len(WITH_FACE) >= 8


@pytest.mark.parametrize("number", WITH_FACE)
def test_flag_face_costs_rolls(number):
    assert par(replace(BOARDS[number], flag_face=None)) < par(BOARDS[number])


@pytest.mark.parametrize("number", holding(STAMPS))
def test_stamps_cost_rolls(number):
    assert par(without(BOARDS[number], STAMPS)) < par(BOARDS[number])


@pytest.mark.parametrize("number", holding(GEM))
def test_gems_cost_rolls(number):
    assert par(without(BOARDS[number], GEM)) < par(BOARDS[number])


@pytest.mark.parametrize("number", WITH_TOTAL)
def test_total_costs_rolls(number):
    assert par(replace(BOARDS[number], total=None)) < par(BOARDS[number])


@pytest.mark.parametrize("number", range(4, LAST + 1))
def test_from_board_four_there_are_four_best_routes_at_most(number):
    assert 1 <= Solver(BOARDS[number]).count_best_routes() <= 4


def test_every_board_has_a_name_of_its_own():
    assert len({board.title for board in BOARDS.values() if board.title}) == LAST


@pytest.mark.parametrize("number", NUMBERS)
def test_every_board_is_introduced_in_one_short_sentence(number):
    sentence = INTRODUCTIONS[number]
    assert len(sentence) <= 85
    assert sentence.endswith((".", "?"))
    assert sum(map(sentence.count, ".?!")) == 1


@pytest.mark.parametrize(("number", "piece"), [(1, "face"), (4, "stamp"), (7, "gem"), (10, "total")])
def test_first_board_of_a_chapter_teaches_its_new_piece(number, piece):
    assert piece in INTRODUCTIONS[number]


@pytest.mark.parametrize("number", NUMBERS)
def test_board_file_is_just_what_saving_the_board_gives(number):
    file = files("games.dice_path") / "boards" / f"{number:02}.txt"
    assert file.read_text(encoding="utf-8") == write(BOARDS[number])

from dataclasses import replace
from statistics import correlation

import pytest

from games.dice_path.chapters import read_board
from games.engines.dice_path import Die, Position, Solver, Square, parse
from games.engines.dice_path.diagnosis import diagnose
from games.engines.dice_path.difficulty import Difficulty, difficulty_score
from games.engines.dice_path.faults import Fault
from games.engines.dice_path.pieces import judge_each, without
from games.engines.dice_path.squares import Piece
from games.engines.dice_path.symmetry import _mirrors, _turned, lookalikes
from tests.engines.dice_path import plain_search

BOARDS = [plain_search.random_board(seed) for seed in range(120)]
SHIFTING = [plain_search.shifting_board(seed) for seed in range(120)]


def plainly(board):
    left = plain_search.rolls_left(board)
    return left.get(Position(board.start, board.die)), plain_search.count_best_routes(board, left)


def test_a_piece_is_idle_if_taking_it_away_changes_neither_par_nor_the_routes():
    board = parse("flag: 3\nS * . F\n. # # .\n. . . .")
    assert dict(judge_each(board)) == dict.fromkeys([Piece.FACE, Square(0, 1), Square(1, 1), Square(1, 2)], True)


def test_a_rock_in_the_way_is_not_idle():
    assert dict(judge_each(parse(". . .\nS # F\n. . ."))) == {Square(1, 1): False}


def test_the_rocks_of_the_outline_are_not_judged():
    assert list(judge_each(parse("S . F\n. # .\n# # #"))) == []


@pytest.mark.parametrize("board", [board for board in BOARDS[:60] + SHIFTING[:16] if Solver(board).par])
def test_idle_pieces_agree_with_a_plain_search(board):
    for part, idle in judge_each(board):
        assert idle == (plainly(without(board, part)) == plainly(board))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("S # F", [Fault("flag_walled_off", squares=((0, 2),))]),
        ("S # . . . F", [Fault("die_walled_in", squares=((0, 0),)), Fault("flag_walled_off", squares=((0, 5),))]),
        ("S F # * *", [Fault("gems_walled_off", squares=((0, 3), (0, 4)))]),
        ("S 2 F", [Fault("flag_behind_stamps", squares=((0, 2),)), Fault("stamps_closed", squares=((0, 1),))]),
        ("S [ ! F", [Fault("switches_out_of_reach", squares=((0, 1), (0, 2)))]),
        (
            "F S % *\n# . [ .",
            [Fault("gates_without_a_switch", squares=((1, 2),))],
        ),
        (
            "F S % *\n# . # .\n. / / .\n# . # #",
            [Fault("pieces_in_the_way", {"pieces": [Piece.ICE, Piece.CRACKS]}, squares=((0, 2), (2, 1), (2, 2)))],
        ),
        ("S [ F", [Fault("gates_without_a_switch", squares=((0, 1),))]),
        ("S ] ! ] F", [Fault("piece_in_the_way", {"piece": Piece.GATES}, squares=((0, 1), (0, 2), (0, 3)))]),
        ("F S % *", [Fault("piece_in_the_way", {"piece": Piece.CRACKS}, squares=((0, 2),))]),
        ("S / / .\n# F # #", [Fault("piece_in_the_way", {"piece": Piece.ICE}, squares=((0, 1), (0, 2)))]),
        ("* % S [ F", [Fault("no_way_through")]),
        ("flag: 2\nS . F", [Fault("face_impossible", {"face": 2, "instead": [6]}, squares=((0, 2),))]),
        ("total: 11\nS . F", [Fault("total_impossible", {"total": 11, "instead": [10, 15]})]),
        (
            "total: 11\nflag: 2\nS . F",
            [Fault("face_impossible", {"face": 2, "instead": [6]}, squares=((0, 2),)), Fault("total_also_impossible")],
        ),
    ],
)
def test_a_board_with_no_route_says_why(text, found):
    assert diagnose(parse(text)) == found


def test_a_tour_too_long_for_any_total_says_so():
    walls = ["." * 12, "#" * 11 + ".", "." * 12, "." + "#" * 11] * 3
    board = parse("\n".join(["total: 250", "SF" + "." * 10, *walls[1:10], "." * 11 + "*"]))
    assert diagnose(board) == [Fault("every_total_impossible", {"most": 250})]


def test_every_board_with_no_route_gets_a_reason():
    assert all(diagnose(board) for board in BOARDS + SHIFTING if not Solver(board).par)


@pytest.mark.parametrize("board", [board for board in BOARDS[:40] if board.total])
def test_winning_totals_agree_with_solving_each(board):
    each = [total for total in range(1, board.total + 1) if Solver(replace(board, total=total)).par]
    assert Solver(board).winning_totals() == each


def test_difficulty_puts_the_twelve_roughly_in_order():
    scores = [difficulty_score(Solver(read_board(number))) for number in range(1, 13)]
    assert correlation([sorted(scores).index(score) for score in scores], range(12)) > 0.7
    assert (Difficulty.of(scores[0]), Difficulty.of(scores[-1])) == (Difficulty.EASY, Difficulty.FIENDISH)


def test_length_alone_adds_no_difficulty():
    walls = ["." * 12, "#" * 11 + ".", "." * 12, "." + "#" * 11] * 3
    solver = Solver(parse("\n".join(["S" + walls[0][1:], *walls[1:10], "F" + "." * 11])))
    assert (solver.par, difficulty_score(solver)) == (76, 0)


def test_difficulty_counts_a_fork_a_detour_a_trap_and_the_burden_of_rules():
    fork = Solver(parse("flag: 5\nS .\n. F"))
    assert difficulty_score(fork) == 2
    detour = Solver(parse("flag: 2\n. ) .\n. # .\nS . F"))
    assert difficulty_score(detour) == 2 * (1.5 + 1.5 + 1) + 2 + 3
    trap = Solver(parse("* . S % * % F"))
    assert difficulty_score(trap, needless=[Piece.GEMS, Piece.CRACKS]) == 2 + 2


def test_a_piece_that_par_does_not_depend_on_adds_no_difficulty():
    solver = Solver(parse("flag: 1\nS . * . F"))
    assert difficulty_score(solver) == 0
    assert difficulty_score(solver, needless=()) == 2 + 4


def test_turns_and_true_mirror_images_play_alike():
    for board in BOARDS[:40] + SHIFTING[:40]:
        twins = [_turned(board), *_mirrors(board)[1:]]
        assert {plainly(twin) for twin in twins} == {plainly(board)}
        assert {twin.layout for twin in twins} <= lookalikes(board)


def test_another_die_on_the_same_grid_is_no_lookalike():
    board = parse("S . .\n. # F")
    assert parse(". . S\nF # .").layout in lookalikes(board)
    assert replace(board, die=Die(2, 1, 4)).layout not in lookalikes(board)


def test_a_mirror_image_swaps_the_turntables():
    assert parse("F ( S").layout in lookalikes(parse("S ) F"))

from itertools import product

import pytest

from games.engines.dice_path import Board, Solver, generator, parse, play, write
from games.engines.dice_path.difficulty import Difficulty, difficulty_score
from games.engines.dice_path.generator import Miss, generate
from games.engines.dice_path.pieces import pieces_of, without
from games.engines.dice_path.shapes import in_one_piece, shapes_for
from games.engines.dice_path.sketching import Wish
from games.engines.dice_path.squares import Piece


@pytest.fixture
def short_search(monkeypatch):
    """Two sketches. A wish that cannot be met would use all twenty."""
    monkeypatch.setattr(generator, "TRIES", 2 * generator.TRIES_A_SKETCH)


def wish(size, pieces, difficulty):
    return Wish(size, size, frozenset(map(Piece, pieces.split())), Difficulty[difficulty])


WISHES = [
    wish(4, "rocks face", "EASY"),
    wish(5, "stamps", "MEDIUM"),
    wish(6, "rocks face stamps", "TRICKY"),
    wish(6, "rocks total", "TRICKY"),
    wish(7, "rocks face gems", "HARD"),
    wish(7, "rocks face stamps gems total", "FIENDISH"),
    wish(12, "rocks face stamps", "HARD"),
    wish(5, "rocks face ice", "MEDIUM"),
    wish(5, "rocks face turntables", "MEDIUM"),
    wish(5, "rocks gems cracks", "EASY"),
    wish(5, "rocks gates", "EASY"),
]


# These take many sketches, and so seconds. benchmarks/generator.py tries more seeds.
LONG_SEARCHES = [(WISHES[1], "c"), (WISHES[5], "c"), (WISHES[6], "d")]
SEARCHES = [
    pytest.param(*search, marks=[pytest.mark.slow] if search in LONG_SEARCHES else [])
    for search in product(WISHES, "cd")
]


@pytest.mark.parametrize(("asked", "seed"), SEARCHES)
def test_a_fair_wish_is_met_with_a_board_on_which_everything_matters(asked, seed):
    found = generate(asked, seed)
    board = parse(write(found.board))
    solver = Solver(board)
    assert found.missed == []
    assert (board.width, board.height, set(pieces_of(board))) == (asked.width, asked.height, asked.pieces)
    assert 1 <= solver.count_best_routes() <= 4
    assert difficulty_score(solver) in asked.difficulty.scores
    assert all(Solver(without(board, piece)).par != solver.par for piece in asked.pieces - {Piece.ROCKS})


def test_the_same_seed_gives_the_same_board():
    assert generate(WISHES[2], "c") == generate(WISHES[2], "c") != generate(WISHES[2], "d")


def test_a_board_names_the_shape_that_it_was_cut_from():
    found = generate(WISHES[0], "a")
    [shape] = [shape for shape in shapes_for(4, 4) if shape.name == found.shape]
    assert len(found.board.find("#")) == len(Board(shape.rows).find("#"))


def test_an_impossible_wish_gives_the_nearest_and_says_what_it_missed(short_search):
    found = generate(wish(3, "", "FIENDISH"), "a")
    assert found.missed == [Miss("other_difficulty", {"found": Difficulty.EASY, "wished": Difficulty.FIENDISH})]
    assert Solver(found.board).par > 1


@pytest.mark.parametrize("seed", range(40))
def test_even_a_search_cut_short_on_a_crowded_board_has_a_route(seed):
    asked = wish(2 + seed % 2, " ".join(Piece), "FIENDISH")
    assert Solver(parse(write(generate(asked, str(seed), keep_going=lambda: False).board))).par


def test_a_sketch_with_no_room_for_a_piece_leaves_it_out_and_says_so(short_search):
    asked = Wish(2, 1, frozenset({Piece.GEMS}), Difficulty.EASY)
    assert generate(asked, "a").missed == [Miss("par_too_low"), Miss("piece_missing", {"piece": Piece.GEMS})]


@pytest.mark.parametrize("side", range(3, 13))
def test_every_shape_is_symmetrical_and_in_one_piece_at_every_size(side):
    shapes = shapes_for(side, side)
    assert len(shapes) >= 3
    for shape in shapes:
        assert in_one_piece(Board(shape.turned().rows))
        assert any(square != twin for square, twin in shape.twins.items()), shape.name


@pytest.mark.parametrize("seed", "abc")
def test_a_best_route_uses_most_of_the_floor_and_the_shortest_way_fails(seed):
    board = generate(WISHES[4], seed).board
    visited = {position.square for position in play(board, Solver(board).best_route()).positions}
    assert 2 * len(visited) > board.width * board.height - len(board.find("#"))
    assert Solver(without(without(board, Piece.FACE), Piece.GEMS)).par < Solver(board).par

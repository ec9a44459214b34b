import hashlib
import random
from itertools import count, islice, pairwise

import pytest

from games.engines.dice_path import Hint, Position, Refused, Solver, parse, play, solve
from games.engines.dice_path import solver as solver_module
from games.engines.dice_path.stances import LOST
from tests.checked_cases import read_cases
from tests.engines.dice_path import plain_search


@pytest.mark.parametrize("case", read_cases("dice_path") + read_cases("new_squares"))
def test_agrees_with_the_checked_cases(case):
    board = parse(case["board"])
    solver = Solver(board)
    solution = solver.solution()
    assert solution.par == case["par"]
    if case["par"] is None:
        assert (solution.two_star, solution.route, solution.best_routes) == (None, None, 0)
        return
    assert solution.best_routes == case["best_routes"]
    assert case["two_star_between"][0] <= solution.two_star <= case["two_star_between"][1]
    for route in (solution.route, case["route"]):
        assert play(board, route).won
        assert len(route) == solution.par
    for route, expected in case["after"].items():
        check_after(solver, route, dict(expected))


def check_after(solver, route, expected):
    if "refused" in expected:
        with pytest.raises(Refused) as caught:
            play(solver.board, route)
        seen = {"refused": caught.value.reason, "at": caught.value.at, "would_show": caught.value.would_show}
        assert expected.items() <= seen.items()
        return
    attempt = play(solver.board, route)
    hint = solver.hint(attempt)
    assert hint.roll in (expected.pop("hints", None) or [None])
    assert hint.undo == expected.pop("undo", None)
    seen = {"gems_left": attempt.gems_left, "total": attempt.position.total, "won": attempt.won}
    assert attempt.position.die._asdict() | seen == expected


@pytest.mark.parametrize("seed", range(250))
@pytest.mark.parametrize("make", [plain_search.random_board, plain_search.shifting_board])
def test_agrees_with_a_plain_search(make, seed):
    board = make(seed)
    left = plain_search.rolls_left(board)
    solver = Solver(board)
    assert solver.par == left.get(Position(board.start, board.die))
    assert solver.count_best_routes() == plain_search.count_best_routes(board, left)

    chance, attempt = random.Random(seed), play(board, "")
    while attempt.rolls < 12 and (choices := plain_search.legal(board, attempt.position)):
        hint = solver.hint(attempt)
        if solver.par is None:
            assert hint == Hint()
        elif attempt.position in left:
            assert left[choices[hint.roll]] == left[attempt.position] - 1
        else:
            assert attempt.positions[-1 - hint.undo] in left
            assert attempt.positions[-hint.undo] not in left
        attempt = play(board, attempt.route + chance.choice(sorted(choices)))


def test_the_random_boards_cover_one_row_and_no_route():
    boards = [plain_search.random_board(seed) for seed in range(250)]
    kinds = {(board.height == 1, bool(board.total), Solver(board).par is None) for board in boards}
    assert len(kinds) == 8


def test_two_star_line_ignores_the_title_and_never_drifts():
    text = "flag: 6\nS...\n.#4.\n...*\n...F"
    assert solve(parse(text)).two_star == solve(parse(f"title: Other\n{text}")).two_star == 16


@pytest.mark.slow
def test_best_routes_are_counted_exactly_in_either_kind_of_integer(monkeypatch):
    board = parse("top: 3\nsouth: 1\ntotal: 244\nS...........\n...........F")
    routes = plain_search.count_best_routes(board, plain_search.rolls_left(board))
    assert routes > 2**40
    solution = solve(board)
    assert (solution.best_routes, solution.exact_best_routes) == (100, routes)
    monkeypatch.setattr(solver_module, "SAFE_COUNT", 10)
    assert Solver(board).count_best_routes() == routes


def test_a_long_maze_is_measured_past_one_byte():
    walls = ["." * 12, "#" * 11 + ".", "." * 12, "." + "#" * 11] * 3
    board = parse("\n".join(["*" + walls[0][2:] + "F", *walls[1:10], "*" + "." * 10 + "S"]) + "\n")
    solution = solve(board)
    assert solution.par == plain_search.rolls_left(board)[Position(board.start, board.die)] > 80


@pytest.mark.parametrize("seed", range(120))
@pytest.mark.parametrize(
    "make", [plain_search.random_board, pytest.param(plain_search.shifting_board, marks=pytest.mark.slow)]
)
def test_two_star_line_is_the_median_of_41_plain_runs(make, seed):
    board = make(seed)
    left = plain_search.rolls_left(board)
    chance = random.Random(int.from_bytes(hashlib.sha256(board.layout.encode()).digest()))
    runners, lengths, rolls = [Position(board.start, board.die)] * 41 if left else [], [], 0
    while runners:
        for number, position in enumerate(runners):
            winnable = [after for after in plain_search.legal(board, position).values() if after in left]
            best = [after for after in winnable if left[after] < left[position]]
            strays = [after for after in winnable if after not in best]
            ways = strays if chance.random() < 1 / 4 and strays else best
            runners[number] = ways[int(chance.random() * len(ways))]
        rolls += 1
        lengths += [rolls for position in runners if not left[position]]
        runners = [position for position in runners if left[position]]
    solution = solve(board)
    assert solution.two_star == (max(lengths[20], solution.par + 2) if left else None)
    assert not left or board.find("/") or (solution.two_star - solution.par) % 2 == 0


@pytest.mark.parametrize("seed", range(80))
def test_the_costs_of_a_random_finish_are_the_plain_searchs_and_add_up_to_the_rolls_over_par(seed):
    chance = random.Random(seed)
    board = next(board for more in count(seed * 100) if Solver(board := plain_search.random_board(more)).par)
    left, solver, attempt = plain_search.rolls_left(board), Solver(board), play(board, "")
    while not attempt.won:
        onward = [play(board, attempt.route + roll) for roll in "NESW" if attempt.may_roll(roll)]
        onward = sorted((each for each in onward if each.position in left), key=lambda each: left[each.position])
        attempt = chance.choice(onward) if attempt.rolls < 15 else onward[0]
    verdicts = solver.review(attempt)
    assert [each.cost for each in verdicts] == [1 + left[b] - left[a] for a, b in pairwise(attempt.positions)]
    assert sum(each.cost for each in verdicts) == attempt.rolls - solver.par
    for at, verdict in enumerate(verdicts):
        assert left[play(board, attempt.route[:at] + verdict.best).position] == left[attempt.positions[at]] - 1


@pytest.mark.parametrize("text", ["S % % * %\n% / / % !\n[ % * / F", "flag: 3\nS / % % *\n% ) % ! %\n* / ] % F"])
def test_every_position_agrees_where_the_bits_fill_several_words(text):
    board = parse(text)
    solver, left = Solver(board), plain_search.rolls_left(board)
    assert len(board.find("%*!")) > 6
    assert left
    for position in (each for each in left if left[each]):
        onward = {roll: left.get(after, LOST) for roll, after in plain_search.legal(board, position).items()}
        assert solver.rolls_left_after(position) == dict.fromkeys("NESW", LOST) | onward


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(80))
def test_the_best_routes_are_all_listed_and_each_trap_is_a_shortest_way_to_lose(seed):
    board = next(board for more in count(seed * 100) if Solver(board := plain_search.shifting_board(more)).par)
    solver, left = Solver(board), plain_search.rolls_left(board)
    routes = list(islice(solver.best_routes(), 50))
    assert len(set(routes)) == min(50, solver.count_best_routes())
    assert all(play(board, route).won and len(route) == solver.par for route in routes)

    rolls_to, shortest = {Position(board.start, board.die): 0}, {}
    for position in (reached := list(rolls_to)):
        for after in plain_search.legal(board, position).values():
            if after not in left:
                shortest.setdefault(after.square, rolls_to[position] + 1)
            elif after not in rolls_to:
                rolls_to[after] = rolls_to[position] + 1
                reached.append(after)
    traps = solver.traps()
    assert traps.is_complete
    assert {square: len(route) for square, route in traps.routes.items()} == shortest
    for square, route in traps.routes.items():
        attempt = play(board, route)
        assert (attempt.position.square, solver.hint(attempt)) == (square, Hint(undo=1))


def test_a_search_for_traps_says_when_it_was_cut_short(monkeypatch):
    monkeypatch.setattr(solver_module, "MOST_SEARCHED_FOR_TRAPS", 2)
    assert not Solver(parse("S . . . F")).traps().is_complete

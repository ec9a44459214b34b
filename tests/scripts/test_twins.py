"""Each rule that has a twin in JavaScript, on the same cases as its Python."""

import random
from gettext import c2py
from itertools import product

from games.dice_path.templatetags.boards import squares, trail
from games.dice_path.words import play as words
from games.dice_path.words import review as review_words
from games.engines.dice_path import Board, Refused, parse, play, stars, step
from games.engines.dice_path.solver import Verdict
from games.web.words import plural_forms
from tests.checked_cases import read_cases
from tests.engines.dice_path import plain_search
from tests.scripts.node import in_node, in_node_for_each

CASES = [case for case in read_cases("dice_path") + read_cases("new_squares") if case["par"]]
HEADERS = ["", "flag: 6", "total: 30", "flag: 6\ntotal: 30"]


def for_script(board):
    return {"rows": board.rows, "die": [*board.die], "flagFace": board.flag_face, "total": board.total}


def test_the_browsers_rules_agree_with_the_checked_cases():
    script = """async ([board, routes]) => {
        const rules = await import("/static/dice_path/rules.js");
        return routes.map((route) => {
            const { position, refused } = rules.play(board, route);
            if (refused) return { refused: refused.reason, at: refused.at, would_show: refused.wouldBe.die[0] };
            const [top, south, east] = position.die;
            const gems_left = rules.gemsLeft(board, position);
            return { top, south, east, gems_left, total: position.total, won: rules.wins(board, position) };
        });
    }"""
    asked = [[for_script(parse(case["board"])), list(case["after"])] for case in CASES]
    for case, results in zip(CASES, in_node_for_each(script, asked), strict=True):
        for seen, expected in zip(results, case["after"].values(), strict=True):
            shared = expected.keys() - {"hints", "undo"}
            assert {key: seen[key] for key in shared} == {key: expected[key] for key in shared}


def test_the_editor_lays_the_same_ground():
    chance = random.Random(0)
    sizes = [(chance.randint(1, 12), chance.randint(1, 12)) for _ in range(200)]
    boards = [Board(tuple("".join(chance.choices(".#", k=width)) for _ in range(height))) for width, height in sizes]
    boards += [Board(("##", "##")), *(parse(case["board"]) for case in CASES)]
    script = 'async (boards) => boards.map((await import("/static/editor/ground.js")).groundOf)'
    expected = [squares(board).partition("<use")[0] for board in boards]
    assert in_node(script, list(map(for_script, boards))) == expected


def test_a_route_leaves_the_same_trail_wherever_the_die_is_along_it():
    script = """async (walks) => {
        const { trailOf } = await import("/static/dice_path/trail.js");
        return walks.map((walk) => `<g class="trail" data-part="trail">${trailOf(...walk)}</g>`);
    }"""
    field = parse("S . .\n. . .\n. . F")
    attempts = [play(parse(case["board"]), case["route"]) for case in CASES]
    attempts += [play(field, route) for route in ("", "EW" * 70, "ESWN" * 30, "ESNSEWWN" * 3)]
    walks = [(attempt, at) for attempt in attempts for at in (0, attempt.rolls // 2, attempt.rolls)]
    drawn = in_node(script, [[for_script(attempt.board), attempt.route, at] for attempt, at in walks])
    assert drawn == [trail(*walk) for walk in walks]


def said_by_the_engine(board, route):
    try:
        attempt = play(board, route)
    except Refused as refused:
        return [words.refusal(refused, board)]
    return [words.whereabouts(attempt), words.early_arrival(attempt)]


def test_positions_and_refusals_are_put_in_the_same_words():
    script = """async ([setup, routes]) => {
        const { play } = await import("/static/dice_path/rules.js");
        const words = (await import("/static/dice_path/words.js")).wordsFor(setup);
        return routes.map((route) => {
            const { position, refused } = play(setup.board, route);
            if (refused) return [words.refusal(refused.reason, refused.wouldBe)];
            return [words.position(position), words.earlyArrival(position)];
        });
    }"""
    cases = [(parse(case["board"]), list(case["after"])) for case in CASES]
    cases += [(parse(f"{header}\nS F {gems}"), ["E"]) for header, gems in product(HEADERS, ["", "*", "* *"])]
    asked = [[{"board": for_script(board), "words": words.for_script(board)}, routes] for board, routes in cases]
    for (board, routes), said in zip(cases, in_node_for_each(script, asked), strict=True):
        assert said == [said_by_the_engine(board, route) for route in routes]


def test_every_kind_of_square_plays_looks_and_is_told_the_same():
    script = """async ([setup, route]) => {
        const { nowAt, play, start, step } = await import("/static/dice_path/rules.js");
        const words = (await import("/static/dice_path/words.js")).wordsFor(setup);
        const { board } = setup;
        const { position, steps } = play(board, route);
        const nameAt = (row, column) => words.squares[nowAt(board, position, { row, column })];
        return [
            words.position(position),
            steps.length ? words.whatHappened(steps.at(-2)?.position ?? start(board), steps.at(-1)) : "",
            [..."NESW"].map((roll) => words.arrow(roll, step(board, position, roll))),
            board.rows.map((marks, row) => [...marks].map((_, column) => nameAt(row, column))),
        ];
    }"""
    asked, expected = [], []
    for seed in range(200):
        chance, attempt = random.Random(seed), play(board := plain_search.shifting_board(seed), "")
        while attempt.rolls < seed % 9 and (legal := plain_search.legal(board, attempt.position)):
            attempt = play(board, attempt.route + chance.choice(sorted(legal)))
        arrows = [words.arrow(board, roll, step(board, attempt.position, roll)) for roll in "NESW"]
        asked.append([{"board": for_script(board), "words": words.for_script(board)}, attempt.route])
        expected.append(
            [words.whereabouts(attempt), words.what_happened(attempt), arrows, words.rows_in_words(attempt)]
        )
    assert in_node_for_each(script, asked) == expected


def test_a_finish_gets_the_same_stars_and_the_same_advice():
    script = """async ([given, finishes]) => {
        const { stars } = await import("/static/dice_path/rules.js");
        const words = (await import("/static/dice_path/words.js")).wordsFor({ words: given, par: 1, twoStar: 5 });
        return finishes.map(([count, held]) => [words.finished(count), words.nextStar(stars(count, 1, 5), held)]);
    }"""
    finishes = [[rolls, held] for rolls in (1, 3, 5, 7) for held in range(4)]
    expected = [[words.finished(rolls), words.next_star(stars(rolls, 1, 5), held, 1, 5)] for rolls, held in finishes]
    assert in_node(script, [words.for_script(parse("S F")), finishes]) == expected


def test_a_review_says_the_same_of_each_roll():
    script = """async ([words, rolls]) => {
        const { verdictOn } = await import("/static/dice_path/words.js");
        return rolls.map((roll) => verdictOn(words, 7, ...roll));
    }"""
    rolls = list(product("NESW", (0, 1, 2), "NESW"))
    expected = [review_words.verdict(7, roll, Verdict(cost, best)) for roll, cost, best in rolls]
    assert in_node(script, [review_words.for_script(), rolls]) == expected


def test_a_script_picks_the_plural_that_gettext_would_in_a_language_with_three():
    script = """async ([forms, counts]) => {
        const { formFor } = await import("/static/dicesite/sentences.js");
        return counts.map((count) => formFor(forms, count, "pl"));
    }"""
    polish = c2py("n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1 : 2")

    def form(count):
        return ["ruch", "ruchy", "ruchów"][polish(count)]

    assert in_node(script, [plural_forms(form), list(range(130))]) == [form(count) for count in range(130)]


def test_the_editor_writes_the_same_layout():
    boards = [parse(case["board"]) for case in CASES]
    script = 'async (boards) => boards.map((await import("/static/editor/drawing.js")).layoutOf)'
    assert in_node(script, list(map(for_script, boards))) == [board.layout for board in boards]

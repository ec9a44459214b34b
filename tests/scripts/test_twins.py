"""Each rule that has a twin in JavaScript, on the same cases as its Python."""

import random

from games.dice_path.templatetags.boards import squares, trail
from games.engines.dice_path import Board, Refused, parse, play, stars, words
from tests.checked_cases import read_cases
from tests.scripts.node import in_node, in_node_for_each

CASES = [case for case in read_cases("dice_path") if case["par"]]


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
    asked = [[{"board": for_script(board), "sentences": words.SENTENCES}, routes] for board, routes in cases]
    for (board, routes), said in zip(cases, in_node_for_each(script, asked), strict=True):
        assert said == [said_by_the_engine(board, route) for route in routes]


def test_a_finish_gets_the_same_stars_and_the_same_advice():
    script = """async ([sentences, finishes]) => {
        const { stars } = await import("/static/dice_path/rules.js");
        const { rolls, wordsFor } = await import("/static/dice_path/words.js");
        const words = wordsFor({ sentences, par: 1, twoStar: 5 });
        return finishes.map(([count, held]) => [rolls(count), words.nextStar(stars(count, 1, 5), held)]);
    }"""
    finishes = [[rolls, held] for rolls in (1, 3, 5, 7) for held in range(4)]
    expected = [[words.rolls(rolls), words.next_star(stars(rolls, 1, 5), held, 1, 5)] for rolls, held in finishes]
    assert in_node(script, [words.SENTENCES, finishes]) == expected


def test_the_editor_writes_the_same_layout():
    boards = [parse(case["board"]) for case in CASES]
    script = 'async (boards) => boards.map((await import("/static/editor/drawing.js")).layoutOf)'
    assert in_node(script, list(map(for_script, boards))) == [board.layout for board in boards]

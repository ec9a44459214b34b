"""The engine's codes as sentences. Those for a board file's faults are tested with the reader."""

from typing import get_args

import pytest

from games.dice_path.words import faults, names, squares
from games.dice_path.words import play as words
from games.dice_path.words.misses import shortfall
from games.engines.dice_path import Hint, Refused, RouteError, parse, play
from games.engines.dice_path.diagnosis import diagnose
from games.engines.dice_path.difficulty import Difficulty
from games.engines.dice_path.faults import Code
from games.engines.dice_path.generator import Miss, Shortfall
from games.engines.dice_path.squares import KINDS, Piece


@pytest.mark.parametrize(
    ("worded", "codes"),
    [
        (faults.CAUSES, [code for family in get_args(Code) for code in get_args(family)]),
        (words.REFUSALS, {kind.refusal or "edge" for kind in KINDS.values()} | {"total", "won"}),
        (squares.PIECES, Piece),
        (names.DIFFICULTIES, Difficulty),
        (names.DIFFICULTIES_IN_A_SENTENCE, Difficulty),
        (squares.names(), {name for kind in KINDS.values() for name in (kind.name, kind.becomes) if name}),
    ],
)
def test_every_code_has_its_words(worded, codes):
    assert set(worded) == set(codes)


def test_every_miss_has_a_sentence_of_its_own():
    facts = {
        "piece_missing": {"piece": "face"},
        "piece_needless": {"piece": "gems"},
        "piece_avoided": {"piece": "ice"},
        "other_difficulty": {"found": 0, "wished": 4},
        "too_many_routes": {"count": 1200},
    }
    said = {shortfall(Miss(code, facts.get(code, {}))) for code in get_args(Shortfall)}
    assert len(said) == len(get_args(Shortfall))
    assert {"It has no flag face.", "It is easy, not fiendish.", "It has 1,200 best routes."} < said


@pytest.mark.parametrize(
    ("text", "route", "said"),
    [
        ("S 2 F", "E", "That stamp needs 2 on top, but the die would show 4."),
        ("total: 3\nS . F", "E", "That would make the total 4, past 3."),
        (". . .\nS # F\n. . .", "E", "A rock is in the way."),
        pytest.param("S # F\n. . .", "E", "That is the edge of the board.", id="a rock of the outline"),
    ],
)
def test_a_refusal_names_what_the_player_sees(text, route, said):
    with pytest.raises(Refused) as caught:
        play(parse(text), route)
    assert words.refusal(caught.value, parse(text)) == said


@pytest.mark.parametrize(
    ("route", "said"),
    [
        ("E\0", "A route holds only the letters N, E, S and W, not “U+0000”."),
        pytest.param("EW" * 2501, "The route has 5,002 rolls. The limit is 5,000.", id="too long"),
    ],
)
def test_a_malformed_route_is_explained(route, said):
    with pytest.raises(RouteError) as caught:
        play(parse("S . F"), route)
    assert words.bad_route(caught.value) == said


@pytest.mark.parametrize(
    ("text", "route", "said"),
    [
        ("flag: 6\nS F .", "E", "Not yet: the flag needs 6 on top."),
        ("total: 14\nS F *", "E", "Not yet: the flag needs every gem (1 left) and a total of 14 (10 short)."),
        ("total: 14\nS F *", "EE", ""),
        ("S F", "E", ""),
    ],
)
def test_arriving_too_early_is_explained(text, route, said):
    assert words.early_arrival(play(parse(text), route)) == said


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("S F", "Roll the die to the flag."),
        ("S * F", "Reach the flag with every gem."),
        ("flag: 6\ntotal: 9\nS * F", "Reach the flag with 6 on top, every gem and a total of 9."),
    ],
)
def test_the_goal_names_all_that_the_flag_asks_for(text, goal):
    assert words.goal(parse(text)) == goal


@pytest.mark.parametrize(
    ("hint", "ending"),
    [(Hint(roll="W"), ": roll west."), (Hint(undo=1), "Undo 1 roll."), (Hint(undo=2), "Undo 2 rolls.")],
)
@pytest.mark.parametrize("advice", [words.advice, words.late_advice])
def test_a_hint_says_which_way_or_how_far_back(advice, hint, ending):
    assert advice(hint, play(parse("S . F"), "")).endswith(ending)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("S F # *", "The gem in row 1, column 4 is walled off by rocks."),
        ("S F # * *", "2 gems are walled off by rocks."),
        ("* 2 S F", "The gem in row 1, column 1 is shut away behind stamps."),
        ("S 2 F", "The stamp in row 1, column 2 can never be entered with the right face on top."),
        ("flag: 2\nS . F", "The die cannot finish with 2 on top. A flag face of 6 would work."),
        ("total: 11\nS . F", "No route makes exactly 11. A total of 10 or 15 would work."),
    ],
)
def test_a_diagnosis_names_the_square_or_what_would_work(text, said):
    assert said in map(faults.cause, diagnose(parse(text)))

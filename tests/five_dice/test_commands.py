import json

import pytest
from django.core.management import CommandError, call_command

from tests.checked_cases import read_cases

pytestmark = pytest.mark.usefixtures("table")


@pytest.fixture
def run(capsys):
    def run(line):
        call_command(*line.split())
        return capsys.readouterr().out

    return run


def test_advise_ranks_every_choice_best_first(run):
    ranked = json.loads(run("advise 11666 --rolls-left 2 --json"))
    assert ranked[0] == {"hold": [6, 6, 6], "expected": pytest.approx(265.12, abs=0.01)}
    assert {"box": "full_house", "points": 25, "expected": pytest.approx(253.91, abs=0.01)} in ranked
    assert len(ranked) == 13 + 11


def test_advise_reads_a_card_and_prints_for_a_person(run):
    printed = run("advise 11666 --rolls-left 0 --card ones=3,Any=22")
    assert (len(printed.splitlines()), "Full house for 25" in printed) == (11, True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("advise 1166 --rolls-left 0", "five digits"),
        ("advise 11666 --rolls-left 3", "invalid choice"),
        ("advise 11666 --rolls-left 0 --card ones", "key=points"),
        ("advise 11666 --rolls-left 0 --card ones=6", "No dice score 6"),
        ("advise 11666 --rolls-left 0 --card ones=1,ones=2", "given twice"),
        ("advise 11666 --rolls-left 0 --card ones=1 --against ones=2", "known only when"),
        ("advise 11666 --rolls-left 0 --card ones=1,wild_bonus=100", "cannot have a wild bonus"),
        ("advise 11666 --rolls-left 0 --card sevens=7", "no box “sevens”"),
        ("simulate --level sharp --games 0", "from 1 to"),
    ],
)
def test_bad_input_names_its_cause(run, line, cause):
    with pytest.raises(CommandError, match=cause):
        run(line)


def test_simulate_gives_the_same_games_for_the_same_seed(run):
    first, again, other = (json.loads(run(f"simulate --level master --games 4 --seed {n} --json")) for n in (1, 1, 2))
    assert first == again != other
    assert (first["games"], first["mean"]) == (4, sum(first["scores"]) / 4)


def test_advise_against_a_rival_gives_the_best_chance_first(run):
    case = read_cases("endgames")[1]
    card, against = (",".join(f"{key}={score}" for key, score in case[each].items()) for each in ("card", "against"))
    line = (
        f"advise {''.join(map(str, case['dice']))} --rolls-left {case['rolls_left']} --card {card} --against {against}"
    )
    wins = [each["win"] for each in json.loads(run(f"{line} --json"))]
    assert wins == sorted(wins, reverse=True)
    assert wins[0] == pytest.approx(case["best"][0]["win"], abs=0.00001)
    assert f"{wins[0]:.2%} to win" in run(line)

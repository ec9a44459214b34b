import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from tests.checked_cases import BOARD_FILES

CLEAN = BOARD_FILES / "same/clean.txt"


@pytest.fixture
def solve(capsys, tmp_path):
    def solve(text, *arguments):
        (tmp_path / "board").write_text(text)
        call_command("solve", str(tmp_path / "board"), *arguments)
        return capsys.readouterr().out

    return solve


def run(*arguments, **options):
    environment = os.environ | {"DICESITE_DATA": "/dev/null/unusable", "DATABASE_URL": "nonsense"}
    command = [sys.executable, "-m", "dicesite", "solve", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, check=False, **options)


def test_solves_standard_input_without_a_database_or_data_folder():
    facts = json.loads(run("-", "--json", input=CLEAN.read_bytes()).stdout)
    assert (facts["title"], facts["par"], facts["best_routes"]) == ("Café corner", 10, 3)


def test_exits_1_where_no_route_wins():
    done = run("-", "--json", "--after", "", input=b"S # F")
    assert (done.returncode, json.loads(done.stdout)["par"]) == (1, None)
    assert not {"hint", "undo"} & set(json.loads(done.stdout)["after"])


def test_exits_2_with_the_cause_and_no_traceback():
    done = run(BOARD_FILES / "refused/ragged.txt")
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.stderr.startswith(b"Line 2: Rows must be of equal length")


@pytest.mark.parametrize(
    ("route", "after"),
    [
        ("W", {"top": 5, "south": 3, "east": 6, "gems_left": 0, "total": 5, "won": False, "hint": "W"}),
        ("WWWEW", {"top": 2, "south": 3, "east": 1, "gems_left": 0, "total": 21, "won": False, "undo": 3}),
        ("WWEWW", {"top": 2, "south": 3, "east": 1, "gems_left": 0, "total": 24, "won": True, "costs": [0] * 5}),
        ("N", {"refused": "edge", "at": 1, "would_show": 3}),
    ],
)
def test_after(solve, route, after):
    assert json.loads(solve("top: 1\nsouth: 3\ntotal: 24\nF . . S", "--json", "--after", route))["after"] == after


def test_prints_for_a_person(solve):
    printed = solve(CLEAN.read_text(), "--after", "ESE")
    assert "Café corner\nPar            10" in printed
    assert "Roll 2 is refused. A rock is in the way." in printed


def test_a_missing_file_and_a_malformed_route_are_named(solve):
    with pytest.raises(CommandError, match="Cannot read nowhere"):
        call_command("solve", "nowhere")
    with pytest.raises(CommandError, match="not “Q”"):
        solve("S F", "--after", "Q")

"""What docs/commands.md shows is promised, so its own examples are run."""

import os
import re
import subprocess
import sys

import pytest
from django.core.management import load_command_class

from dicesite.cli import STANDALONE
from tests import prepared

MANUAL = (prepared.ROOT / "docs/commands.md").read_text()
pytestmark = pytest.mark.slow


def examples(language):
    return re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.MULTILINE | re.DOTALL)


@pytest.fixture
def run(tmp_path):
    """As in a new shell, with no settings."""
    prepared.link_tables(tmp_path)
    environment = {"PATH": os.environ["PATH"], "DICESITE_DATA": str(tmp_path), "PYTHONPATH": str(prepared.ROOT)}
    return lambda *command: subprocess.check_output(command, env=environment, cwd=tmp_path, text=True)


@pytest.mark.parametrize("line", "".join(examples("sh")).splitlines())
def test_each_command_runs_and_prints_something(run, line):
    assert run("sh", "-c", f'dicesite() {{ "{sys.executable}" -m dicesite "$@"; }}; {line}').strip()


def test_the_python_example_runs_without_djangos_settings(run):
    [example] = examples("python")
    solution, expected_score = run(sys.executable, "-c", example).splitlines()
    assert solution == "3 5 1 EEE"
    assert float(expected_score) == pytest.approx(254.5891, abs=0.001)


def test_every_flag_that_is_named_belongs_to_a_command():
    own = dict.fromkeys(["serve", "backup", "restore", "rebuild_tables", "adopt_key"], "dicesite")
    parsers = [
        load_command_class(app, name).create_parser("dicesite", name) for name, app in (own | STANDALONE).items()
    ]
    offered = set(re.findall(r"--[a-z-]+", " ".join(parser.format_help() for parser in parsers)))
    assert set(re.findall(r"--[a-z][a-z-]+", MANUAL)) - offered == {"--cpus"}  # Docker's

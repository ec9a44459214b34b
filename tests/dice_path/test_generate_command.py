import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.engines.dice_path import parse, solve


def generate(*arguments):
    call_command("generate", *arguments, stdout=(printed := StringIO()), stderr=StringIO())
    return printed.getvalue()


def test_a_seed_gives_one_board_as_a_file_or_as_json():
    wish = ["--size", "5", "--difficulty", "easy", "--pieces", "rocks,face", "--seed"]
    text = generate(*wish, "é")
    assert json.loads(generate(*wish, "é", "--json")) == {"board": text, "par": solve(parse(text)).par, "missed": []}
    assert generate(*wish, "other") != text


def test_an_impossible_wish_says_what_was_missed(monkeypatch):
    monkeypatch.setattr("games.engines.dice_path.generator.TRIES", 240)
    printed = generate("--size", "3", "--difficulty", "fiendish", "--pieces", "", "--seed", "a", "--json")
    assert json.loads(printed)["missed"] == ["It is easy, not fiendish."]


@pytest.mark.parametrize(("option", "value"), [("--size", "13"), ("--pieces", "dragons"), ("--difficulty", "odd")])
def test_bad_input_is_named(option, value):
    with pytest.raises(CommandError, match=value):
        generate(option, value)

import json
from pathlib import Path

import pytest

from tests.releases.public_names import accepts, offered

RECORDS = sorted(Path(__file__).parent.glob("*/public_names.json"))
A, B = ["a", "POSITIONAL_OR_KEYWORD", False], ["b", "POSITIONAL_OR_KEYWORD", False]
OPTIONAL_B = ["b", "POSITIONAL_OR_KEYWORD", True]


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.parent.name)
def test_all_that_a_release_offered_is_still_offered(record):
    promised, today = json.loads(record.read_text()), offered()
    assert sorted(promised.keys() - today.keys()) == []
    assert [name for name, parameters in promised.items() if not accepts(today[name], parameters)] == []


def test_there_is_a_record():
    assert "games.engines.dice_path:solve" in json.loads(RECORDS[0].read_text())


@pytest.mark.parametrize(
    ("old", "new", "compatible"),
    [
        ([A], [A, OPTIONAL_B], True),
        ([A], [A, B], False),
        ([A, B], [B, A], False),
        ([A, B], [A], False),
        ([A, OPTIONAL_B], [A, B], False),
        ([A], None, False),
    ],
)
def test_a_changed_signature_would_be_noticed(old, new, compatible):
    assert accepts(new, old) is compatible

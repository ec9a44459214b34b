"""Expected results from an independent implementation."""

import json
from pathlib import Path

CASES = Path(__file__).parent / "cases"
BOARD_FILES = CASES / "board_files"


def read_cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]

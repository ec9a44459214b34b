"""What is slow to make and the same for every test: made once, and kept in .tests_cache until its sources change."""

import hashlib
import pickle
import shutil
import sys
from collections import Counter
from functools import cache
from itertools import chain
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parent.parent
CACHE = ROOT / ".tests_cache"


@cache
def digest(*patterns):
    """Also of the environment, since tests/installs.py runs some tests with older libraries."""
    paths = sorted(path for pattern in ("constraints.txt", *patterns) for path in ROOT.glob(pattern) if path.is_file())
    return hashlib.sha256(sys.prefix.encode() + b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]


def made_once(name, version, make):
    """Gives the folder that `make` has filled. Other processes wait for it."""
    folder = CACHE / name / version
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.parent.with_suffix(".lock")):
        if not (folder / "whole").exists():
            shutil.rmtree(folder.parent)
            folder.mkdir(parents=True)
            make(folder)
            (folder / "whole").touch()
    return folder


def five_dice_tables():
    def make(folder):
        from games.five_dice.table_file import TABLES, TableFile

        for table in chain(*TABLES.values()):
            TableFile(folder / table.path.name, table.rules, table._solve).get()

    return made_once("tables", digest("games/engines/five_dice/*.py", "games/five_dice/table_file.py"), make)


def link_tables(data_folder):
    for table in five_dice_tables().glob("*.bin"):
        if not (data_folder / table.name).exists():
            (data_folder / table.name).symlink_to(table)


@cache
def invented(wish, number=0):
    """The same board in every run, which meets its wish."""
    from games.engines.dice_path.generator import generate

    def make(folder):
        found = (generate(wish, f"{number} {seed}") for seed in range(20))
        (folder / "board").write_bytes(pickle.dumps(next(each for each in found if not each.missed)))

    described = [sorted(value) if isinstance(value, frozenset) else value for value in vars(wish).values()]
    name = hashlib.sha256(repr([described, number]).encode()).hexdigest()[:16]
    folder = made_once(f"boards/{name}", digest("games/engines/dice_path/*.py"), make)
    return pickle.loads((folder / "board").read_bytes())


def seed_the_generators(patch):
    """`patch` is `setattr`, or monkeypatch's."""
    from games.dice_path.services import daily, stock

    asked = Counter()

    def next_for(wish, *_):
        asked[wish] += 1
        return invented(wish, asked[wish])

    patch(daily, "generate", lambda wish, *_: invented(wish))
    patch(stock, "generate", next_for)
    patch(stock, "choice", lambda wishes: wishes[0])

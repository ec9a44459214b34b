"""Keeps each card's whole-game table, and that of its bonus, in the data folder: a SHA-256, then the float32 values."""

import hashlib
import json
import logging
import mmap
import threading
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from filelock import FileLock
from threadpoolctl import threadpool_limits

from games.data_folder import data_folder
from games.engines import five_dice
from games.engines.five_dice import Rules
from games.engines.five_dice.offers import plain_points
from games.engines.five_dice.solving import shape_of

log = logging.getLogger(__name__)

_DIGEST_BYTES = 32
# Raise it whenever the same rules come to give other values, or another layout.
_LAYOUT = 1


class TableFile:
    def __init__(self, path: Path, rules: Rules, solve: Callable[[Rules], five_dice.Table]) -> None:
        self.path, self.rules, self._solve = path, rules, solve
        self._table: five_dice.Table | None = None
        self._building = threading.Lock()

    def if_ready(self) -> five_dice.Table | None:
        """Never waits. Where the file is missing or damaged, starts building it and gives None."""
        if not self._table and not self._building.locked():
            self._table = self._mapped()
            if not self._table:
                threading.Thread(target=self.get, daemon=True).start()
        return self._table

    def get(self) -> five_dice.Table:
        with self._building:
            self._table = self._table or self._mapped() or self._built()
            return self._table

    def _mapped(self) -> five_dice.Table | None:
        try:
            with self.path.open("rb") as file:
                data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            values = np.frombuffer(data, "<f4", offset=_DIGEST_BYTES).reshape(shape_of(self.rules))
        except (OSError, ValueError):
            return None
        is_whole = hashlib.sha256(values.data).digest() == data[:_DIGEST_BYTES]
        return five_dice.Table(self.rules, values) if is_whole else None

    def _built(self) -> five_dice.Table:
        table = None
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock")):
                if not self._mapped():
                    self._write(table := self._solved())
        except OSError as error:
            log.warning("The Five Dice table cannot be stored, so it stays in memory: %s", error)
        return self._mapped() or table or self._solved()

    def _write(self, table: five_dice.Table) -> None:
        values, draft = table.to_come.astype("<f4").tobytes(), self.path.with_suffix(".draft")
        draft.write_bytes(hashlib.sha256(values).digest() + values)
        draft.replace(self.path)

    def _solved(self) -> five_dice.Table:
        with threadpool_limits(1):
            return self._solve(self.rules)


class Tables(NamedTuple):
    points: TableFile
    bonus: TableFile

    def are_ready(self) -> bool:
        """Never waits, and starts building whichever is missing."""
        return all([self.points.if_ready(), self.bonus.if_ready()])


def _tables_for(rules: Rules) -> Tables:
    """A file is named by its rules, so that one made under other rules is never read."""
    facts = [_LAYOUT, rules.boxes, plain_points(rules).tolist(), rules.bonus, rules.bonus_line, rules.wild_bonus]
    stem = f"five-dice-{rules.name}-{hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:8]}"
    return Tables(
        TableFile(data_folder() / f"{stem}-table.bin", rules, five_dice.solve),
        TableFile(data_folder() / f"{stem}-bonus.bin", rules, five_dice.solve_bonus),
    )


TABLES = {rules: _tables_for(rules) for rules in five_dice.RULES.values()}
# The Classic card's, which `serve` builds at its start. Another's are built on first use.
TABLE, BONUS_TABLE = TABLES[five_dice.CLASSIC]

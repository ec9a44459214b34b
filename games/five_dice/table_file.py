"""Keeps the whole-game table, and that of the bonus, in the data folder: a SHA-256, then the float32 values."""

import hashlib
import logging
import mmap
import threading
from collections.abc import Callable
from pathlib import Path

import numpy as np
from filelock import FileLock
from threadpoolctl import threadpool_limits

from games.data_folder import data_folder
from games.engines import five_dice
from games.engines.five_dice.table import SHAPE

log = logging.getLogger(__name__)

_DIGEST_BYTES = 32


class TableFile:
    def __init__(self, path: Path, solve: Callable[[], five_dice.Table]) -> None:
        self.path, self._solve = path, solve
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
            values = np.frombuffer(data, "<f4", offset=_DIGEST_BYTES).reshape(SHAPE)
        except (OSError, ValueError):
            return None
        return five_dice.Table(values) if hashlib.sha256(values.data).digest() == data[:_DIGEST_BYTES] else None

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
            return self._solve()


TABLE = TableFile(data_folder() / "five-dice-table-1.bin", five_dice.solve)
BONUS_TABLE = TableFile(data_folder() / "five-dice-bonus-1.bin", five_dice.solve_bonus)


def both_ready() -> bool:
    """Never waits, and starts building whichever is missing."""
    return all([TABLE.if_ready(), BONUS_TABLE.if_ready()])

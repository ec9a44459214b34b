"""Event streams, which stay on the event loop. One watcher in each process reads the database for all of them."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from typing import Any

from django.db import Error, connection
from django.db.models import F

from games.five_dice.models import Game

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.15
# A stream repeats itself this often, so that no proxy takes it for dead.
QUIET_SECONDS = 20


class Watcher:
    def __init__(self) -> None:
        self._wakers: dict[int, set[asyncio.Event]] = defaultdict(set)
        self._versions: dict[int, int] = {}
        self._looking: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "watcher")
        self._closed = False

    def close(self) -> None:
        """Ends every stream, and any that opens later."""
        self._closed = True
        for wakers in self._wakers.values():
            for woken in wakers:
                woken.set()

    async def versions(self, game: int, at: int) -> AsyncGenerator[int]:
        """Each version of a game after `at`, until the caller stops or the watcher is closed."""
        woken = asyncio.Event()
        self._wakers[game].add(woken)
        if not self._looking or self._looking.done():
            self._looking = asyncio.create_task(self._keep_looking())
        try:
            while not self._closed:
                if self._versions.get(game, at) <= at:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(QUIET_SECONDS):
                            await woken.wait()
                woken.clear()
                at = max(at, self._versions.get(game, at))
                yield at
        finally:
            self._wakers[game].discard(woken)
            if not self._wakers[game]:
                del self._wakers[game]
                self._versions.pop(game, None)

    async def _keep_looking(self) -> None:
        loop = asyncio.get_running_loop()
        while self._wakers:
            for game, version in await loop.run_in_executor(self._thread, _read_versions, tuple(self._wakers)):
                if game in self._wakers and self._versions.get(game) != version:
                    self._versions[game] = version
                    for woken in self._wakers[game]:
                        woken.set()
            await asyncio.sleep(LOOK_SECONDS)


def _read_versions(games: tuple[int, ...]) -> list[tuple[int, int]]:
    try:
        with connection.cursor() as cursor:
            cursor.execute(*_query(games))
            return list(cursor.fetchall())
    except Error as error:
        log.error("Live games cannot be watched: %s", error)
        connection.close()
        time.sleep(1)
        return []


@lru_cache(maxsize=1)
def _query(games: tuple[int, ...]) -> tuple[str, Any]:
    """Building it takes ten times as long as running it, and it changes only when the watched games do."""
    return Game.objects.filter(pk__in=games).values_list("pk", F("version") + F("changes")).query.sql_with_params()

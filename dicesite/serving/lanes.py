"""Runs requests on their lane's threads, where visitors take turns."""

import asyncio
from collections import Counter
from functools import lru_cache
from typing import Any
from weakref import WeakValueDictionary

from a2wsgi import WSGIMiddleware
from django.urls import Resolver404, resolve

from games.web.lanes import Lane

# For each web process. A thread keeps its database connection, so these also count those.
THREADS = {Lane.PAGES: 2, Lane.PASSWORDS: 1, Lane.HINTS: 1, Lane.SLOW: 1, Lane.HEALTH: 1}


@lru_cache(maxsize=4096)
def lane_of(method: str, path: str) -> Lane:
    """The one that its view declares."""
    try:
        declared: dict[str, Lane] = getattr(resolve(path).func, "lanes", {})
    except Resolver404:
        return Lane.PAGES
    return declared.get(method, Lane.PAGES)


class Lanes:
    def __init__(self, wsgi: Any) -> None:
        self._threads: dict[Lane, Any] = {lane: WSGIMiddleware(wsgi, workers=THREADS[lane]) for lane in Lane}
        self._turns: WeakValueDictionary[tuple[Any, ...], asyncio.Lock] = WeakValueDictionary()
        self.waiting: Counter[Lane] = Counter()

    async def run(self, lane: Lane, scope: dict[str, Any], body: bytes, send: Any) -> None:
        """A visitor has one request at a time in each lane, so nobody waits behind a pile of one person's."""

        async def receive() -> dict[str, Any]:
            return {"type": "http.request", "body": body}

        headers, (address, _port) = dict(scope["headers"]), scope.get("client") or ("", 0)
        visitor = (lane, address, headers.get(b"x-forwarded-for"), headers.get(b"cookie"))
        self.waiting[lane] += 1
        try:
            async with self._turns.setdefault(visitor, asyncio.Lock()):
                await self._threads[lane](scope, receive, send)
        finally:
            self.waiting[lane] -= 1

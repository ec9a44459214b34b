"""Reads each request whole on the event loop, and only then gives it to Django on one of a fixed set of threads."""

import asyncio
import json
import string
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from typing import Any
from urllib.parse import quote_from_bytes

from django.conf import settings

from games.web.lanes import Handover, Lane, Stream

from .lanes import Lanes, lane_of
from .stopping import on_sigterm
from .streams import Watcher

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

# Lanes are remembered by address, and no view with a lane of its own has a longer one.
LONGEST_ROUTE = 300
HEALTH_SECONDS = 1.8
# Past this many in one lane, a request would wait longer than its sender.
MOST_WAITING = 500
_FROZEN = json.dumps({"status": "down", "database": "unreachable", "cause": "The database did not answer in time."})


class Front:
    def __init__(self, wsgi: Any) -> None:
        self._lanes = Lanes(wsgi)
        self._watcher = Watcher()
        self._streams_of: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._start_and_stop(receive, send)
            return
        try:
            async with asyncio.timeout(settings.REQUEST_BODY_SECONDS):
                body = await _read_body(receive)
        except TimeoutError:
            await _answer(send, 408, "That took too long to arrive, so nothing changed. Try again.")
        except ConnectionAbortedError:
            pass
        else:
            handover = Handover(lane_of(scope["method"], scope["path"][:LONGEST_ROUTE]), arrived=time.monotonic())
            await self._serve(_for_wsgi(scope, body) | {"handover": handover}, body, receive, send)

    async def _start_and_stop(self, receive: Receive, send: Send) -> None:
        await receive()
        on_sigterm(self._watcher.close)
        await send({"type": "lifespan.startup.complete"})
        await receive()
        # Every connection has closed, but a thread can outlast its own, and it needs the loop in order to end.
        while self._lanes.waiting.total():
            await asyncio.sleep(0.02)
        await send({"type": "lifespan.shutdown.complete"})

    async def _serve(self, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
        handover: Handover = scope["handover"]
        if self._lanes.waiting[handover.lane] >= MOST_WAITING:
            await _answer(send, 503, "The site is too busy for that just now. Try again in a moment.")
            return
        if handover.lane == Lane.HEALTH:
            await self._check_health(scope, send)
            return
        held: list[Message] = []

        async def send_or_hold(message: Message) -> None:
            if handover.wanted_lane or handover.stream:
                held.append(message)
            else:
                await send(message)

        await self._lanes.run(handover.lane, scope, body, send_or_hold)
        if handover.wanted_lane:
            await self._serve(
                scope | {"handover": Handover(handover.wanted_lane, handover.arrived)}, body, receive, send
            )
        elif handover.stream:
            await self._stream(handover.stream, held, receive, send)

    async def _check_health(self, scope: Scope, send: Send) -> None:
        """A frozen database holds the check's thread, so the time limit is kept here."""
        reply: list[Message] = []

        async def collect(message: Message) -> None:
            reply.append(message)

        check = asyncio.create_task(self._lanes.run(Lane.HEALTH, scope, b"", collect))
        await asyncio.wait([check], timeout=HEALTH_SECONDS)
        if not check.done():
            await _answer(send, 503, _FROZEN, "application/json")
            return
        for message in reply:
            await send(message)

    async def _stream(self, stream: Stream, reply: list[Message], receive: Receive, send: Send) -> None:
        """The view's own reply opens it."""
        if self._streams_of[stream.who] >= stream.most:
            await _answer(send, 429, f"The limit is {stream.most} open streams.")
            return
        start, first_event, *_ = reply
        self._streams_of.update([stream.who])
        try:
            await send(start | {"headers": [each for each in start["headers"] if each[0] != b"content-length"]})
            await send(first_event)
            await self._tell_until_closed(stream.game, stream.at, receive, send)
        finally:
            self._streams_of -= Counter([stream.who])

    async def _tell_until_closed(self, game: int, at: int, receive: Receive, send: Send) -> None:
        async def tell() -> None:
            async with aclosing(self._watcher.versions(game, at)) as versions:
                async for version in versions:
                    await send({"type": "http.response.body", "body": b"data: %d\n\n" % version, "more_body": True})
            await send({"type": "http.response.body", "body": b""})

        async def wait_for_disconnect() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        tasks = [asyncio.create_task(tell()), asyncio.create_task(wait_for_disconnect())]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


async def _read_body(receive: Receive) -> bytes:
    """Stops once past the limit. Django then refuses the request by its length."""
    body, more = bytearray(), True
    while more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return bytes(body)


def _for_wsgi(scope: Scope, body: bytes) -> Scope:
    """With the body's true length, which a chunked request lacks, and a query that is all ASCII.

    WSGI spells `X_Forwarded_For` like the proxy's own header, so names with an underscore are dropped.
    """
    headers = [(name, value) for name, value in scope["headers"] if name != b"content-length" and b"_" not in name]
    query = quote_from_bytes(scope["query_string"], safe=string.punctuation).encode()
    return scope | {"headers": [*headers, (b"content-length", b"%d" % len(body))], "query_string": query}


async def _answer(send: Send, status: int, text: str, content_type: str = "text/plain; charset=utf-8") -> None:
    headers = [(b"content-type", content_type.encode()), (b"cache-control", b"no-store"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": text.encode()})

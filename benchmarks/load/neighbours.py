"""The bad neighbours: a class that signs up at once, stalled uploads, and hints on the largest boards."""

import asyncio
from itertools import count

from tests.visitor import PASSWORD

from .client import Client
from .people import at_the_limits

SIGN_UPS, UPLOADS, HINTS = 30, 50, 20
# The mail server hangs for these few of the sign-ups.
WITH_EMAIL = 3
EVERY_SECONDS = 15
_numbers = count(50_000)


class Neighbours:
    def __init__(self, port: int) -> None:
        self.port = port

    async def prepare(self) -> None:
        self.askers = [Client(self.port, next(_numbers)) for _ in range(HINTS)]
        drafts = [await each.send("/editor/", {"text": at_the_limits(next(_numbers)).layout}) for each in self.askers]
        self.drafts = [draft.header("Location") for draft in drafts]

    async def disturb(self, seconds: int) -> list[int]:
        """All of it at once, again and again. Gives the statuses of the sign-ups and the hints."""
        waves = await asyncio.gather(*(self._wave(after) for after in range(3, seconds, EVERY_SECONDS)))
        for asker in self.askers:
            asker.close()
        return [status for wave in waves for status in wave]

    async def _wave(self, after: int) -> list[int]:
        await asyncio.sleep(after)
        uploads = [await self._half_sent_post() for _ in range(UPLOADS)]
        hints = [self._hint(asker, draft) for asker, draft in zip(self.askers, self.drafts, strict=True)]
        sign_ups = [self._sign_up(number < WITH_EMAIL) for number in range(SIGN_UPS)]
        *statuses, _ = await asyncio.gather(*hints, *sign_ups, asyncio.sleep(EVERY_SECONDS))
        for upload in uploads:
            upload.close()
        return statuses

    async def _half_sent_post(self) -> asyncio.StreamWriter:
        _, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(b"POST /editor/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000\r\n\r\ntext=")
        return writer

    async def _hint(self, asker: Client, draft: str) -> int:
        return (await asker.send(f"{draft}test/", {"route": "", "button": "hint"})).status

    async def _sign_up(self, with_email: bool) -> int:
        pupil = Client(self.port, number := next(_numbers))
        form = {"username": f"Pupil {number}", "password1": PASSWORD}
        if with_email:
            form["email"] = f"{number}@example.org"
        try:
            return (await pupil.send("/accounts/signup/", form, htmx=False)).status
        finally:
            pupil.close()

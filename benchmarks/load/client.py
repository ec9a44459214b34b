"""A lean HTTP client, since the load is made on the same cores that serve it."""

import asyncio
import re
import time
from typing import NamedTuple
from urllib.parse import urlencode


class Reply(NamedTuple):
    status: int
    head: str
    text: str
    seconds: float

    def header(self, name: str) -> str:
        return re.search(rf"^{name}: (.*?)\r$", self.head, re.MULTILINE | re.IGNORECASE)[1]


class Client:
    """One visitor on one open connection, from an address of their own as far as the site can tell."""

    def __init__(self, port: int, number: int) -> None:
        self.port, self.address = port, f"10.0.{number // 250}.{number % 250}"
        self.cookies, self.stream = {"csrftoken": "a" * 32}, None

    async def send(self, path: str, data: dict | None = None, htmx: bool = True) -> Reply:
        began = time.perf_counter()
        if not self.stream or self.stream[0].at_eof():
            self.stream = await asyncio.open_connection("127.0.0.1", self.port)
        (reader, writer), body = self.stream, urlencode(data or {}, doseq=True)
        headers = [
            f"{'GET' if data is None else 'POST'} {path} HTTP/1.1",
            "Host: localhost",
            f"X-Forwarded-For: {self.address}",
            f"Cookie: {'; '.join(map('='.join, self.cookies.items()))}",
            f"X-CSRFToken: {self.cookies['csrftoken']}",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
        ]
        if htmx:
            headers.append("HX-Request: true")
        writer.write("\r\n".join([*headers, "", body]).encode())
        async with asyncio.timeout(120):
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            length = re.search(r"content-length: (\d+)", head, re.IGNORECASE)
            text = (await reader.readexactly(int(length[1]) if length else 0)).decode()
        self.cookies |= dict(re.findall(r"set-cookie: *(\w+)=([^;]*)", head, re.IGNORECASE))
        return Reply(int(head[9:12]), head, text, time.perf_counter() - began)

    def close(self) -> None:
        if self.stream:
            self.stream[1].close()

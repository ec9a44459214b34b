"""Live games: how soon the other screens have a move, and what idle streams cost."""

import asyncio
import re
import time
from itertools import count
from statistics import quantiles
from typing import NamedTuple

import psutil

from .client import Client, Reply
from .people import field

IDLE_STREAMS, IDLE_SECONDS, SCREENS_A_GAME = 1000, 30, 4
_numbers = count(40_000)


class Screen:
    """Does as the page does: listens, and fetches what it lacks."""

    def __init__(self, port: int) -> None:
        self.client = Client(port, next(_numbers))
        self.talking, self.changed, self.errors = asyncio.Lock(), asyncio.Condition(), 0

    @property
    def version(self) -> int:
        return int(field(self.page, "version"))

    async def open_stream(self, address: str) -> None:
        self.stream = Client(self.client.port, 0)
        self.stream.address, self.stream.cookies = self.client.address, self.client.cookies
        assert (await self.stream.send(f"{address}events", htmx=False)).status == 200

    async def follow(self, address: str) -> None:
        while await self.stream.stream[0].readuntil(b"\n\n"):
            async with self.talking:
                seen = re.search(r'data-seen="(.*?)"', self.page.text)[1]
                await self.show(await self.client.send(f"{address}?seen={seen}&since={self.version}"))

    async def show(self, reply: Reply) -> None:
        self.errors += reply.status >= 300
        if reply.status == 200:
            async with self.changed:
                self.page = reply
                self.changed.notify_all()

    async def reaches(self, version: int) -> float:
        async with asyncio.timeout(30), self.changed:
            await self.changed.wait_for(lambda: self.version >= version)
        return time.perf_counter()

    def close(self) -> None:
        self.client.close()
        self.stream.close()


async def _new_game(port: int) -> tuple[str, list[Screen]]:
    host, friend, *_ = screens = [Screen(port) for _ in range(SCREENS_A_GAME)]
    address = (await host.client.send("/five-dice/", {"kind": "friends"}, htmx=False)).header("Location")
    await friend.client.send(address, {"do": "join", "name": "Friend"}, htmx=False)
    await host.client.send(address, {"do": "start"}, htmx=False)
    for screen in screens:
        screen.page = await screen.client.send(address)
    return address, screens


async def games(port: int, many: int, seconds: int) -> tuple[int, int, float]:
    """Moves, errors, and the milliseconds within which 95% were on every other screen, from when each was due."""
    tables, times = [await _new_game(port) for _ in range(many)], []

    async def play(address: str, screens: list[Screen], first_due: float) -> None:
        for second in range(seconds):
            await asyncio.sleep((due := first_due + second) - time.perf_counter())
            mover = next(screen for screen in screens if "data-my-turn" in screen.page.text)
            version, boxes = mover.version, re.findall(r'id="box-(\w+)"', mover.page.text)
            move = {"do": boxes[0] if ">0 left" in mover.page.text else "roll", "version": version}
            async with mover.talking:
                if second % 8 == 0:
                    await mover.client.send(address, {"do": "here"})
                await mover.show(await mover.client.send(address, move))
            arrivals = await asyncio.gather(*(screen.reaches(version + 1) for screen in screens))
            times.append((max(arrivals) - due) * 1000)

    following = []
    for address, screens in tables:
        for screen in screens:
            await screen.open_stream(address)
            following.append(asyncio.create_task(screen.follow(address)))
    began = time.perf_counter() + 1
    await asyncio.gather(*(play(*table, began + number / many) for number, table in enumerate(tables)))
    errors = sum(task.done() for task in following)
    for task in following:
        task.cancel()
    for _, screens in tables:
        for screen in screens:
            errors += screen.errors
            screen.close()
    return len(times), errors, quantiles(times, n=20)[18]


class IdleCost(NamedTuple):
    megabytes: float
    share_of_a_core: float
    threads: int
    left_open: int


async def idle_streams(port: int, web: list[psutil.Process]) -> IdleCost:
    def total(measure) -> float:
        return sum(map(measure, web))

    def usage() -> tuple[float, float, float]:
        return (
            total(lambda process: process.memory_full_info().pss) / 2**20,
            total(psutil.Process.num_threads),
            total(psutil.Process.num_fds),
        )

    tables = [await _new_game(port) for _ in range(IDLE_STREAMS // SCREENS_A_GAME)]
    screens = [(address, screen) for address, each in tables for screen in each]
    for _, screen in screens:
        screen.client.close()
    await asyncio.sleep(1)
    memory, threads, files = usage()
    for address, screen in screens:
        await screen.open_stream(address)
    await asyncio.sleep(1)
    worked = total(lambda process: sum(process.cpu_times()[:2]))
    await asyncio.sleep(IDLE_SECONDS)
    share = (total(lambda process: sum(process.cpu_times()[:2])) - worked) / IDLE_SECONDS
    held_memory, held_threads, _ = usage()
    for _, screen in screens:
        screen.close()
    await asyncio.sleep(2)
    return IdleCost(held_memory - memory, share, int(held_threads - threads), int(usage()[2] - files))

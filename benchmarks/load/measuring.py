"""The three measurements: a crowd at a steady pace, raw throughput, and how long Redis's faults delay a request."""

import asyncio
import time
from itertools import count
from statistics import quantiles
from typing import NamedTuple

from .client import Client
from .neighbours import Neighbours
from .people import Author, Drawing, FivePlayer, HintAsker, PathPlayer, Person, at_the_limits

AUTHORS, HINT_ASKERS, CONNECTIONS = 10, 2, 8
_numbers = count()


class Outcome(NamedTuple):
    moves: int
    errors: int
    lost: int
    median_ms: float
    slow_ms: float
    slowest_ms: float

    def __str__(self) -> str:
        times = f"median {self.median_ms:.0f} ms, 95% within {self.slow_ms:.0f} ms, slowest {self.slowest_ms:.0f} ms"
        return f"{self.moves} moves, {self.errors} errors, {self.lost} lost, {times}"


async def people_of(kind: type[Person], port: int, many: int, draw: Drawing = at_the_limits) -> list[Person]:
    people = [kind(Client(port, number := next(_numbers)), number, draw) for _ in range(many)]
    for person in people:
        await person.prepare()
    return people


async def crowd(port: int, players: int, seconds: int, draw: Drawing | None) -> Outcome:
    """Everyone steps once a second. A move's time runs from when it was due, so falling behind counts against it.

    Authors and hints work beside the players on what `draw` makes. Without it, the bad neighbours do.
    """
    playing = await people_of(PathPlayer, port, players // 2) + await people_of(
        FivePlayer, port, players - players // 2
    )
    others, neighbours = [], Neighbours(port)
    if draw:
        others = await people_of(Author, port, AUTHORS, draw) + await people_of(HintAsker, port, HINT_ASKERS, draw)
    else:
        await neighbours.prepare()
    for person in playing + others:  # a head start, or all would finish a board or a game in the same second
        for _ in range(person.chance.randrange({PathPlayer: 20, FivePlayer: 52}.get(type(person), 4))):
            await person.step()
    began, times, errors = time.perf_counter(), [], []

    async def live(person: Person, timed: bool) -> None:
        offset = person.chance.random()
        for second in range(seconds):
            due = began + offset + second
            await asyncio.sleep(due - time.perf_counter())
            reply = await person.step()
            if timed:
                times.append((time.perf_counter() - due) * 1000)
            if reply.status >= 300:
                errors.append(reply.status)

    living = asyncio.gather(*(live(person, person in playing) for person in playing + others))
    if not draw:
        errors += [status for status in await neighbours.disturb(seconds) if status >= 400]
    await living
    lost = [person for person in playing + others if not await person.is_stored()]
    for person in playing + others:
        person.client.close()
    cuts = quantiles(times, n=20)
    return Outcome(len(times), len(errors), len(lost), cuts[9], cuts[18], max(times))


async def throughput(port: int, bare_port: int, seconds: float) -> tuple[float, float]:
    """Moves a second on the site and on the bare view, in turns so that both meet the same noise."""
    players, done = await people_of(PathPlayer, port, CONNECTIONS), {port: 0, bare_port: 0}

    async def hammer(client: Client, until: float) -> None:
        while time.perf_counter() < until:
            done[client.port] += 1
            move = {"route": "NEE"[: done[client.port] % 4], "page": "a", "counter": done[client.port]}
            assert (await client.send("/path/1/", move)).status == 204
        client.close()

    for target in [port, bare_port] * 3:
        for player in players:
            player.client.close()
            player.client.port, player.client.stream = target, None
        await asyncio.gather(*(hammer(player.client, time.perf_counter() + seconds / 3) for player in players))
    return done[port] / seconds, done[bare_port] / seconds


async def slowest_save(port: int) -> float:
    """Saving a drawing is the one request that talks to the broker. Each author here has nothing queued yet."""
    slowest = 0.0
    for _ in range(4):
        client = Client(port, next(_numbers))
        slowest = max(slowest, (await client.send("/editor/", {"text": "S . F"})).seconds)
        client.close()
        await asyncio.sleep(0.7)
    return slowest

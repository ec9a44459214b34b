"""Finds how many Dice Path players the site holds, if they send as the page does, and if they send every roll."""

import asyncio
import time
from statistics import quantiles

from .client import Reply
from .measuring import people_of
from .people import ROUTES, PathPlayer

SECONDS, TARGET_MS, FIRST_CROWD, GROWTH = 15, 100, 70, 1.4
# After one roll in this many, a player thinks for long enough that the page sends the route.
THINKS_EVERY = 8


class PagePlayer(PathPlayer):
    """As static/dice_path/saving.js: the first roll and a win at once, and the rest after a pause."""

    async def step(self) -> Reply | None:
        rolls, whole = len(self.route) + 1, ROUTES[self.number]
        if 1 < rolls < len(whole) and self.chance.randrange(THINKS_EVERY):
            self.route, self.counter = whole[:rolls], self.counter + 1
            return None
        return await super().step()


async def head_start(person: PathPlayer) -> None:
    """Part of the way through one of boards 4 to 9. The first three take seconds, so they are nearly all wins."""
    person.number = person.chance.randint(4, 9)
    for number in range(1, person.number):
        await person.client.send(f"/path/{number}/", {"route": ROUTES[number]})
    person.route = ROUTES[person.number][: person.chance.randrange(len(ROUTES[person.number]))]
    await person.client.send(f"/path/{person.number}/", {"route": person.route})


async def holds(port: int, kind: type[PathPlayer], players: list[PathPlayer], many: int) -> float:
    """The milliseconds within which 95% of the requests are answered, from when each was due."""
    newcomers = await people_of(kind, port, many - len(players))
    for person in newcomers:
        await head_start(person)
    players += newcomers
    began, times = time.perf_counter(), []

    async def live(person: PathPlayer) -> None:
        offset = person.chance.random()
        for second in range(SECONDS):
            await asyncio.sleep((due := began + offset + second) - time.perf_counter())
            if reply := await person.step():
                assert reply.status < 300
                times.append((time.perf_counter() - due) * 1000)

    await asyncio.gather(*map(live, players))
    slow_ms = quantiles(times, n=20)[18]
    print(f"    {many} players: {len(times) / SECONDS:.0f} saves a second, 95% within {slow_ms:.0f} ms")
    return slow_ms


async def most_players(port: int, kind: type[PathPlayer]) -> int:
    """The crowd grows until it misses the target."""
    players, held, many = [], 0, FIRST_CROWD
    while await holds(port, kind, players, many) <= TARGET_MS:
        held, many = many, round(many * GROWTH)
    for person in players:
        person.client.close()
    return held

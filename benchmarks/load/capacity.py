"""Finds how many Dice Path players the site holds, if they send as the page does, and if they send every roll."""

import asyncio
import time
from statistics import quantiles

from .client import Reply
from .measuring import people_of
from .people import ROUTES, PathPlayer

SECONDS, TARGET_MS, FIRST_CROWD, GROWTH = 15, 100, 100, 1.4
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


async def holds(port: int, kind: type[PathPlayer], players: list[PathPlayer], many: int) -> float:
    """The milliseconds within which 95% of the requests are answered, from when each was due."""
    newcomers = await people_of(kind, port, many - len(players))
    for person in newcomers:  # a head start, or all would win in the same second
        person.route = ROUTES[1][: person.chance.randrange(len(ROUTES[1]))]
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
    return quantiles(times, n=20)[18]


async def most_players(port: int, kind: type[PathPlayer]) -> int:
    """The crowd grows until it misses the target."""
    players, held, many = [], 0, FIRST_CROWD
    while await holds(port, kind, players, many) <= TARGET_MS:
        held, many = many, round(many * GROWTH)
    for person in players:
        person.client.close()
    return held

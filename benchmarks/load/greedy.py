"""One visitor repeats a costly page on six connections, while others move and ask for hints."""

import asyncio
import time
from statistics import quantiles

from games.dice_path.chapters import read_board
from games.engines import dice_path

from .client import Client
from .measuring import people_of
from .people import FivePlayer, HintAsker, PathPlayer, Person, seven_by_seven

CONNECTIONS, PLAYERS, HINT_ASKERS, SECONDS = 6, 20, 4, 15
PAGES = {
    "nothing, as the baseline": "",
    "the review of a 4,980-roll route": "/path/review/{slug}/?route={route}",
    "Any position": "/five-dice/position/?dice=12346&rolls_left=2",
    "a drill of the rarest kind": "/five-dice/drills/?kind=stopping",
    "the download of everything": "/accounts/everything.json",
    "the home page": "/",
}


async def slowest_twentieth(port: int, page: str) -> tuple[float, float]:
    """The milliseconds within which 95% of others' moves, and of their hints, are answered."""
    players = await people_of(PathPlayer, port, PLAYERS // 2) + await people_of(FivePlayer, port, PLAYERS // 2)
    askers = await people_of(HintAsker, port, HINT_ASKERS, seven_by_seven)
    [greedy] = await people_of(Person, port, 1)
    route = dice_path.solve(read_board(1)).route
    card = await greedy.client.send("/path/1/", {"route": route})
    slug = card.text.partition("/boards/")[2].partition("/")[0]
    there_and_back = route[0] + {"N": "S", "S": "N", "E": "W", "W": "E"}[route[0]]
    address, began = page.format(slug=slug, route=there_and_back * 2_487 + route), time.perf_counter()

    async def repeat() -> None:
        client = Client(port, 0)
        client.address, client.cookies = greedy.client.address, greedy.client.cookies
        while address and time.perf_counter() < began + SECONDS:
            assert (await client.send(address, htmx=False)).status in (200, 429)
        client.close()

    async def timed(person: Person) -> list[float]:
        offset, times = person.chance.random(), []
        for second in range(SECONDS - 1):
            await asyncio.sleep((due := began + offset + second) - time.perf_counter())
            assert (await person.step()).status < 300
            times.append((time.perf_counter() - due) * 1000)
        person.client.close()
        return times

    async def within(people: list[Person]) -> float:
        times = await asyncio.gather(*map(timed, people))
        return quantiles([each for theirs in times for each in theirs], n=20)[18]

    moves, hints, *_ = await asyncio.gather(within(players), within(askers), *(repeat() for _ in range(CONNECTIONS)))
    greedy.client.close()
    return moves, hints

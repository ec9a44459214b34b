"""What each kind of visitor does, one step at a time, and what must be stored afterwards."""

import random
import re
from collections.abc import Callable
from itertools import cycle

from benchmarks.dice_path_solver import open_board
from games.dice_path.chapters import read_board
from games.engines import dice_path

from .client import Client, Reply

ROUTES = {number: dice_path.solve(read_board(number)).route for number in range(1, 13)}
Drawing = Callable[[int], dice_path.Board]


def at_the_limits(seed: int) -> dice_path.Board:
    return open_board(12, None, seed) if seed % 2 else open_board(5, 250, seed)


def seven_by_seven(seed: int) -> dice_path.Board:
    return open_board(5, None, seed, side=7) if seed % 2 else open_board(3, 70, seed, side=7)


def field(reply: Reply, name: str) -> str:
    return re.search(rf'name="{name}" value="([^"]*)"', reply.text)[1]


class Person:
    """`draw` makes the boards that an author or an asker of hints works on."""

    def __init__(self, client: Client, seed: int, draw: Drawing) -> None:
        self.client, self.chance, self.draw = client, random.Random(seed), draw

    async def prepare(self) -> None:
        pass

    async def is_stored(self) -> bool:
        return True


class PathPlayer(Person):
    """Plays the twelve in order, a roll at a time, opening each board's page as a browser would."""

    number, route, counter = 1, "", 0

    async def prepare(self) -> None:
        await self.client.send("/path/1/", {"route": ""})

    async def step(self) -> Reply:
        if self.route == ROUTES[self.number]:
            self.number, self.route = self.number % 12 + 1, ""
            await self.client.send(f"/path/{self.number}/", htmx=False)
        self.route, self.counter = ROUTES[self.number][: len(self.route) + 1], self.counter + 1
        return await self.client.send(
            f"/path/{self.number}/", {"route": self.route, "page": "a", "counter": self.counter}
        )

    async def is_stored(self) -> bool:
        page = await self.client.send(f"/path/{self.number}/", htmx=False)
        return "Your best" in page.text if self.route == ROUTES[self.number] else field(page, "route") == self.route


class FivePlayer(Person):
    """Rolls three times and fills a box, against one computer of any level."""

    async def prepare(self) -> None:
        seats = {"kind": "computers", "computer1": self.chance.choice(["relaxed", "sharp", "expert", "master"])}
        self.address = (await self.client.send("/five-dice/", seats, htmx=False)).header("Location")
        self.page = await self.client.send(self.address, htmx=False)

    async def step(self) -> Reply:
        if 'id="verdict"' in self.page.text:
            await self.prepare()
        boxes, move = re.findall(r'id="box-(\w+)"', self.page.text), {"do": "roll"}
        if ">0 left" in self.page.text:
            move = {"do": self.chance.choice(boxes)}
        elif boxes:
            move["hold"] = self.chance.sample(range(5), 2)
        self.page = await self.client.send(self.address, {"version": field(self.page, "version"), **move})
        return self.page

    async def is_stored(self) -> bool:
        return field(await self.client.send(self.address), "version") == field(self.page, "version")


class Author(Person):
    """Redraws a board, then polls for the answer until the next step."""

    async def prepare(self) -> None:
        self.layout, self.steps = self.draw(self.chance.randrange(10**6)).layout, 0
        self.address = (await self.client.send("/editor/", {"text": self.layout})).header("Location")

    async def step(self) -> Reply:
        self.steps += 1
        if self.steps % 4:
            return await self.client.send(f"{self.address}solver/")
        self.layout = self.draw(self.chance.randrange(10**6)).layout
        return await self.client.send(f"{self.address}save/", {"layout": self.layout, "version": 1, "page": "a"})

    async def is_stored(self) -> bool:
        return (await self.client.send(f"{self.address}board.txt")).text == self.layout


class HintAsker(Person):
    """Goes round ten boards. At the limits that is more than the hint cache holds, so each hint takes a solve."""

    async def prepare(self) -> None:
        first = self.chance.randrange(10**6)
        replies = [await self.client.send("/editor/", {"text": self.draw(first + n).layout}) for n in range(10)]
        self.drafts = cycle(reply.header("Location") for reply in replies)

    async def step(self) -> Reply:
        return await self.client.send(f"{next(self.drafts)}test/", {"route": "", "button": "hint"})

"""Shorthand for Five Dice's own addresses."""

import html
import re

from games.engines.five_dice import Box, Level
from games.engines.five_dice.advice import places_of
from games.five_dice.models import Game
from games.five_dice.names import at_the_table
from tests.five_dice.logs import log_of, read_again, up_to_the_last_move, with_log
from tests.live_site import ROOT
from tests.moves import HTMX, act, play_out, start_at, start_game
from tests.visitor import PASSWORD

TODAY, DRILLS, POSITION = "/five-dice/today/", "/five-dice/drills/", "/five-dice/position/"


def at(game, page):
    return f"{game.get_absolute_url()}{page}"


def words(reply):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", reply.text)).split())


def sign_in(client, name="ada"):
    assert client.post("/accounts/login/", {"login": name, "password": PASSWORD}).status_code == 302


def checker_in_the_docs():
    return re.search(r"```python\n(.*?)```", (ROOT / "docs/five-dice.md").read_text(), re.DOTALL)[1]


def finished(client, kind="solo", **seats):
    play_out(client, game := start_game(client, kind, **seats))
    return game


def played(client, address=TODAY):
    """A finished game on known dice."""
    play_out(client, game := start_at(client, address))
    return game


def play_as_master(client, game):
    return act(client, game, f"{up_to_the_last_move(game, Level.MASTER).key}!")


def end(client, game, *hands):
    """Each seat rolls its hand at every turn. The client fills the last box."""
    return act(client, with_log(game, *log_of(*hands)[:-1]), "any")


def move_for(position, choice):
    if isinstance(choice, Box):
        return {"do": choice.key}
    return {"do": "roll", "hold": sorted(places_of(choice, position.dice))}


def press(client, game, do, **more):
    """As a plain form."""
    reply = client.post(game.get_absolute_url(), {"do": do, **more})
    read_again(game)
    return reply


def begun(host, *friends, computers=()):
    game = start_game(host, "friends")
    for friend in friends:
        press(friend, game, "join", name="Cleo")
    for level in computers:
        press(host, game, "computer", level=level)
    press(host, game, "start")
    return game


def take_turn(client, game):
    act(client, game, "roll")
    return act(client, game, f"{next(iter(game.now.card.offers(game.now.dice))).key}!")


def finish(game, *clients):
    """Takes each seat's client, or None where a computer plays it. Gives the reply to the last move."""
    box = up_to_the_last_move(game)
    return act(clients[game.now.seat], game, f"{box.key}!")


def names(game):
    return at_the_table(Game.at(game.slug))


def news(client, game, page):
    """What an open page is sent when it asks."""
    seen = re.search(r'data-seen="(.*?)"', page.text)[1]
    since = re.search(r'name="version" value="(\d+)"', page.text)
    return client.get(game.get_absolute_url(), {"seen": seen, "since": since[1] if since else ""}, headers=HTMX)

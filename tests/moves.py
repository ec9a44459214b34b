"""Shorthand for playing through the site's own addresses."""

import re
from functools import cache

from django.utils.html import strip_tags

from editor.models import Draft, Job, Queue
from editor.sets.models import BoardSet
from editor.tasks import answer_par, answer_slow
from games.dice_path.chapters import read_board
from games.dice_path.models import Board
from games.engines import dice_path
from games.five_dice.models import Game
from tests.five_dice.logs import read_again, up_to_the_last_move

HTMX = {"HX-Request": "true"}


@cache
def best_route(number):
    return dice_path.solve(read_board(number)).route


def longer(route, extra):
    """The same win after `extra` wasted rolls, there and back from the start."""
    return (route[0] + {"N": "S", "S": "N", "E": "W", "W": "E"}[route[0]]) * (extra // 2) + route


def send(client, address, route, **more):
    return client.post(address, {"route": route, **more}, headers=HTMX)


def finish(client, number, extra=0):
    reply = send(client, f"/path/{number}/", longer(best_route(number), extra))
    assert reply.status_code == 200
    return reply


def celebrated(reply):
    """The words of the reply's celebration, if it has one."""
    found = re.search(r'<div class="celebration-words">(.*?)</div>', reply.text, re.DOTALL)
    return " ".join(strip_tags(found[1]).split()) if found else ""


def work():
    """Runs the workers' tasks here until no job waits."""
    while job := Job.objects.filter(state=Job.State.QUEUED).first():
        (answer_par if job.queue == Queue.PAR else answer_slow)(job.draft.author_id)


def start_game(client, kind="solo", **seats):
    reply = client.post("/five-dice/", {"kind": kind, **seats})
    return Game.objects.get(slug=reply.url.split("/")[2])


def start_at(client, address):
    """Starts a game on known dice."""
    return Game.objects.get(slug=client.post(address).url.split("/")[2])


def act(client, game, do, **more):
    reply = client.post(game.get_absolute_url(), {"version": game.version, "do": do, **more}, headers=HTMX)
    read_again(game)
    return reply


def play_out(client, game):
    """Rolls once a turn and fills the first box on offer. Only the last move is posted."""
    return act(client, game, f"{up_to_the_last_move(game).key}!")


def new_draft(client, text):
    return Draft.objects.get(slug=client.post("/editor/", {"text": text}).url.split("/")[2])


def publish(client, text, title="A board", note="", **placing):
    """Imports, solves and publishes a board file. Gives the board, or else the refusal."""
    draft = new_draft(client, text)
    work()
    content = {"layout": draft.layout, "title": title, "note": note}
    reply = client.post(f"{draft.get_absolute_url()}publish/", content | placing)
    return Board.objects.get(slug=reply.url.split("/")[2]) if reply.status_code == 302 else reply


def win(client, board, extra=0):
    return send(client, board.get_absolute_url(), longer(dice_path.solve(board.puzzle).route, extra))


def make_set(client, boards=(), title="A set", link_only="yes", **details):
    made = client.post("/sets/new/", {"title": title, "link_only": link_only, **details})
    board_set = BoardSet.objects.get(slug=made.url.split("/")[2])
    for board in boards:
        assert client.post(f"/sets/add/{board.slug}/", {"set": board_set.slug}).status_code == 302
    return board_set

"""Shorthand for playing through the site's own addresses."""

from functools import cache

from editor.models import Job, Queue
from editor.tasks import answer_par, answer_slow
from games.dice_path.chapters import read_board
from games.engines import dice_path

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


def work():
    """Runs the workers' tasks here until no job waits."""
    while job := Job.objects.filter(state=Job.State.QUEUED).first():
        (answer_par if job.queue == Queue.PAR else answer_slow)(job.draft.author_id)

"""Turns a solved draft into a published board."""

from dataclasses import replace

from games.dice_path.models import Board, Kind
from games.engines import dice_path
from games.players.limits import HOUR, Limit
from games.players.models import Player

from .models import Draft, Job

PUBLISHING = Limit("published boards", 20, HOUR)
LOWEST_PAR = 2


class Unpublishable(Exception):
    pass


def publish(author: Player, draft: Draft) -> Board:
    with author.locked():
        draft.refresh_from_db()
        if not draft.published_as:
            solution = _solution(draft)
            PUBLISHING.spend(author.pk)
            puzzle = replace(draft.puzzle, title=str(draft))
            draft.published_as = Board.objects.add(puzzle, solution, kind=Kind.PUBLISHED, author=author)
            draft.save()
        return draft.published_as


def _solution(draft: Draft) -> dice_path.Solution:
    job = draft.job(Job.Kind.PAR)
    if not job or job.state != Job.State.DONE:
        raise Unpublishable("This layout is not solved yet. Publish once its par shows.")
    solution = dice_path.Solution(**job.answer["solution"])
    if (solution.par or 0) < LOWEST_PAR:
        raise Unpublishable(f"A published board needs a winning route, with a par of at least {LOWEST_PAR}.")
    return solution

"""What a worker does for each kind of job."""

import time
from collections.abc import Callable
from dataclasses import asdict
from itertools import islice
from typing import Any

from django.db import transaction
from django.utils import translation

from editor.models import Job
from games.dice_path.words import titles
from games.engines import dice_path
from games.engines.dice_path.diagnosis import diagnose
from games.engines.dice_path.difficulty import Difficulty, difficulty_score
from games.engines.dice_path.generator import generate
from games.engines.dice_path.pieces import judge_each
from games.engines.dice_path.sketching import Wish
from games.engines.dice_path.solver import MOST_ROUTES_SHOWN
from games.engines.dice_path.squares import Piece

from . import jobs

PIECES_SECONDS, SURPRISE_SECONDS = 12, 6


def par(job: Job) -> None:
    answer = _solved(dice_path.parse(job.layout))
    with transaction.atomic():
        if (draft := jobs.finish_and_lock(job, answer)) and answer["solution"]["par"]:
            jobs.ask(draft, Job.Kind.PIECES)


def _solved(board: dice_path.Board) -> dict[str, Any]:
    solver = dice_path.Solver(board)
    answer: dict[str, Any] = {"solution": asdict(solver.solution())}
    if solver.par:
        answer["routes"] = list(islice(solver.best_routes(), MOST_ROUTES_SHOWN))
        answer["difficulty"] = difficulty_score(solver)
    else:
        answer["why"] = [{"code": each.code, "facts": each.facts, "squares": each.squares} for each in diagnose(board)]
    return answer


def pieces(job: Job) -> None:
    answer: dict[str, Any] = {"squares": [], "conditions": [], "complete": True}
    board, keep_going = dice_path.parse(job.layout), _budget(job, PIECES_SECONDS)
    traps = dice_path.Solver(board).traps()
    answer |= {"traps": list(traps.routes.items()), "every_trap": traps.is_complete}
    for part, idle in judge_each(board):
        if idle:
            answer["conditions" if isinstance(part, Piece) else "squares"].append(part)
        if not keep_going():
            answer["complete"] = False
            break
    jobs.finish(job, answer)


def surprise(job: Job) -> None:
    asked = job.question
    wish = Wish(asked["size"], asked["size"], frozenset(map(Piece, asked["pieces"])), Difficulty(asked["difficulty"]))
    found = generate(wish, asked["seed"], _budget(job, SURPRISE_SECONDS))
    board, missed = found.board, [miss._asdict() for miss in found.missed]
    with transaction.atomic():
        if draft := jobs.finish_and_lock(job, {"missed": missed}):
            with translation.override(draft.author.reading_language):
                draft.title = draft.title or titles.generated(board.title)
            draft.layout, draft.writer = board.layout, ""
            draft.version += 1
            draft.save()
            draft.jobs.filter(pk=job.pk).update(layout=board.layout)
            jobs.ask(draft, Job.Kind.PAR)


def _budget(job: Job, seconds: float) -> Callable[[], bool]:
    """Says whether to go on: there is time left, and the layout has not changed."""
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() < deadline and jobs.still_wanted(job).exists()


HANDLERS: dict[str, Callable[[Job], None]] = {Job.Kind.PAR: par, Job.Kind.PIECES: pieces, Job.Kind.SURPRISE: surprise}

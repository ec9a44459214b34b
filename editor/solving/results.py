"""What the solver has found out about a draft's present layout."""

import json
from collections import Counter
from functools import cached_property
from typing import Any, NamedTuple

from editor.models import Draft, Job
from games.dice_path.words import names
from games.dice_path.words.faults import cause
from games.dice_path.words.misses import shortfall
from games.dice_path.words.squares import PIECES
from games.engines import dice_path
from games.engines.dice_path.board import Square
from games.engines.dice_path.difficulty import Difficulty
from games.engines.dice_path.faults import Fault
from games.engines.dice_path.generator import Miss
from games.engines.dice_path.squares import Piece
from games.web.words import listed

LOWEST_PAR = 2


class Trap(NamedTuple):
    square: Square
    route: str


class Findings:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.jobs = draft, Job.objects.about(draft)

    def answer(self, kind: Job.Kind) -> dict[str, Any]:
        return self.jobs[kind].answer if kind in self.jobs else {}

    @property
    def waiting_for(self) -> Job | None:
        return next((job for job in self.jobs.values() if job.pending), None)

    @property
    def failed(self) -> bool:
        return any(job.state == Job.State.FAILED for job in self.jobs.values())

    @property
    def summary(self) -> str:
        """Changes whenever there is something new to show."""
        states = sorted(f"{job.kind}-{job.state}-{job.unattended:d}" for job in self.jobs.values())
        return "_".join([str(self.draft.version), *states])

    @cached_property
    def solution(self) -> dice_path.Solution | None:
        found = self.answer(Job.Kind.PAR).get("solution")
        return dice_path.Solution(**found) if found else None

    @property
    def publishable(self) -> bool:
        return bool(self.solution and (self.solution.par or 0) >= LOWEST_PAR)

    @property
    def difficulty_score(self) -> int:
        return int(self.answer(Job.Kind.PAR)["difficulty"])

    @property
    def difficulty(self) -> str:
        return str(names.DIFFICULTIES[Difficulty.of(self.difficulty_score)])

    @cached_property
    def faults(self) -> list[Fault]:
        """Why the draft is unfinished, or why it has no route."""
        return self.draft.faults or [
            Fault(stored["code"], stored["facts"], squares=tuple(Square(*square) for square in stored["squares"]))
            for stored in self.answer(Job.Kind.PAR).get("why", [])
        ]

    @property
    def causes(self) -> list[str]:
        return [cause(fault) for fault in self.faults]

    @property
    def missed(self) -> list[str]:
        """How a surprise falls short of what was asked for."""
        return [shortfall(Miss(**stored)) for stored in self.answer(Job.Kind.SURPRISE).get("missed", [])]

    @property
    def idle_squares(self) -> list[Square]:
        """An answer that an earlier release stored may list the outline too."""
        squares = [Square(*square) for square in self.answer(Job.Kind.PIECES).get("squares", [])]
        outline = self.draft.puzzle.cut_away
        return [square for square in squares if square not in outline]

    @property
    def idle(self) -> str:
        """The idle parts as a list, such as “the total, 2 rocks”."""
        puzzle = self.draft.puzzle
        counts = Counter(map(Piece, self.answer(Job.Kind.PIECES)["conditions"]))
        counts.update(piece for square in self.idle_squares if (piece := puzzle.kind(square).piece))
        return listed(PIECES[piece].so_many % {"count": count} for piece, count in counts.items())

    @property
    def best_routes(self) -> list[str]:
        """An answer that an earlier release stored has only one."""
        answer = self.answer(Job.Kind.PAR)
        return list(answer.get("routes") or [answer["solution"]["route"]])

    @property
    def traps(self) -> list[Trap]:
        return [Trap(Square(*square), route) for square, route in self.answer(Job.Kind.PIECES).get("traps", [])]

    @property
    def for_script(self) -> str:
        return json.dumps(
            {
                "version": self.draft.version,
                "layout": self.draft.layout,
                "traps": [trap.square for trap in self.traps],
                "idle": self.idle_squares,
                "faulty": [square for fault in self.faults for square in fault.squares],
            }
        )

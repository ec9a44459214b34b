"""What the solver has found out about a draft's present layout."""

import json
from collections import Counter
from functools import cached_property
from typing import Any

from django.template.defaultfilters import pluralize

from editor.models import Draft, Job
from games.engines import dice_path
from games.engines.dice_path import words
from games.engines.dice_path.board import STAMPS, Square
from games.engines.dice_path.difficulty import Difficulty
from games.engines.dice_path.pieces import Piece

LOWEST_PAR = 2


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
        return Difficulty.of(self.difficulty_score).label

    @cached_property
    def faults(self) -> list[dict[str, Any]]:
        """Why the draft is unfinished, or why it has no route."""
        unfinished = [{"cause": fault.cause, "squares": fault.squares} for fault in self.draft.faults]
        return unfinished or self.answer(Job.Kind.PAR).get("why", [])

    @property
    def idle_squares(self) -> list[Square]:
        """An answer that an earlier release stored may list the outline too."""
        squares = [Square(*square) for square in self.answer(Job.Kind.PIECES).get("squares", [])]
        outline = self.draft.puzzle.cut_away
        return [square for square in squares if square not in outline]

    @property
    def idle(self) -> list[str]:
        """The idle parts in words, such as “2 rocks”."""
        found, puzzle = self.answer(Job.Kind.PIECES), self.draft.puzzle
        marks = [puzzle.rows[row][column] for row, column in self.idle_squares]
        counts = Counter("stamp" if mark in STAMPS else words.NAMES[mark] for mark in marks)
        counted = [f"{count} {name}{pluralize(count)}" for name, count in counts.items()]
        return [*(f"the {Piece(piece).label}" for piece in found["conditions"]), *counted]

    @property
    def for_script(self) -> str:
        return json.dumps(
            {
                "version": self.draft.version,
                "layout": self.draft.layout,
                "route": self.solution and self.solution.route,
                "idle": self.idle_squares,
                "faulty": [square for fault in self.faults for square in fault["squares"]],
            }
        )

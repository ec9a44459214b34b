import os
import sys

import pytest

from editor.models import Job
from editor.tasks import answer_par, answer_slow
from games.engines.dice_path import Solver
from tests.moves import new_draft

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has an idle priority.")

SMALL = "S . * . F"
LARGE = "S**********F\n**.........."


@pytest.mark.parametrize(
    ("layout", "earlier_tries", "idle"),
    [(SMALL, 0, False), (LARGE, 0, True), (LARGE, 1, False)],
    ids=["small", "large", "large again"],
)
def test_only_the_first_try_at_a_large_board_runs_at_idle_priority(ada, monkeypatch, layout, earlier_tries, idle):
    seen, begin = set(), Solver.__init__

    def watched(solver, board):
        seen.add(os.sched_getscheduler(0) == os.SCHED_IDLE)
        begin(solver, board)

    monkeypatch.setattr(Solver, "__init__", watched)
    draft = new_draft(ada, layout)
    for kind, answer in [(Job.Kind.PAR, answer_par), (Job.Kind.PIECES, answer_slow)]:
        draft.jobs.update(tries=earlier_tries)
        seen.clear()
        answer(ada.player.pk)
        assert (draft.jobs.get(kind=kind).state, seen) == ("done", {idle})
    assert os.sched_getscheduler(0) != os.SCHED_IDLE

import os
import sys
from types import SimpleNamespace

import pytest

from editor import priority
from editor.models import Job
from editor.solving import handlers as answers
from editor.tasks import answer_par, answer_slow
from games.engines.dice_path import Solver, parse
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


@pytest.mark.parametrize(
    ("layout", "tries", "waited", "rests"),
    [(LARGE, 1, 0, []), (LARGE, 1, 0.125, [0.75, 0.75]), (LARGE, 1, 5, [1, 1]), (LARGE, 2, 5, []), (SMALL, 1, 5, [])],
    ids=["quiet", "busy", "very busy", "again", "small"],
)
def test_large_solves_rest_in_proportion_to_their_wait_for_a_core(monkeypatch, layout, tries, waited, rests):
    taken, passed = [], SimpleNamespace(wall=0, working=0)
    clock = SimpleNamespace(monotonic=lambda: passed.wall, process_time=lambda: passed.working, sleep=taken.append)
    monkeypatch.setattr(priority, "time", clock)

    def solves():
        for result in "ab":
            passed.wall, passed.working = passed.wall + 2 + waited, passed.working + 2
            yield result

    assert (list(priority.unhurried(solves(), parse(layout), tries)), taken) == (["a", "b"], rests)


@pytest.mark.parametrize(("seconds", "complete"), [(600, True), (0, False)])
def test_advice_that_ran_out_of_time_while_giving_way_is_tried_once_more(ada, monkeypatch, seconds, complete):
    job = new_draft(ada, LARGE).jobs.filter(kind=Job.Kind.PIECES)
    answer_par(ada.player.pk)
    monkeypatch.setattr(answers, "PIECES_SECONDS", 0)
    answer_slow(ada.player.pk)
    assert job.get().state == "queued"
    monkeypatch.setattr(answers, "PIECES_SECONDS", seconds)
    answer_slow(ada.player.pk)
    assert (job.get().state, job.get().answer["complete"]) == ("done", complete)

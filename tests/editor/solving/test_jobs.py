from datetime import timedelta

import pytest
from celery.exceptions import SoftTimeLimitExceeded
from django.utils import timezone

from dicesite.accounts import account_data
from editor.models import Draft, Job, Queue
from editor.solving import handlers, heartbeat, jobs
from editor.solving.results import Findings
from editor.tasks import answer_par, answer_slow
from tests.editor.test_drafts import save
from tests.moves import HTMX, new_draft, work


@pytest.fixture
def woken(monkeypatch):
    """The messages sent to the broker."""
    messages = []
    monkeypatch.setattr(jobs, "wake", lambda queue, author: messages.append((queue, author)))
    monkeypatch.setattr("django.db.transaction.on_commit", lambda action: action())
    return messages


def panel(client, draft):
    return client.get(f"{draft.get_absolute_url()}solver/", headers=HTMX).text


def age(seconds):
    Job.objects.update(since=timezone.now() - timedelta(seconds=seconds))


def test_the_panel_goes_from_queued_to_solving_to_the_result_and_stops_polling(ada):
    draft = new_draft(ada, "S * . F\n. # # .\n. . . .")
    assert "Queued" in panel(ada, draft)
    job = jobs.claim(Queue.PAR, ada.player.pk)
    assert "Solving" in panel(ada, draft)
    handlers.par(job)
    assert ("Par 3" in panel(ada, draft), "hx-trigger" in panel(ada, draft)) == (True, True)
    work()
    assert ("Makes no difference: 1 gem, 2 rocks" in panel(ada, draft), "hx-trigger" in panel(ada, draft)) == (
        True,
        False,
    )
    unchanged = ada.get(f"{draft.get_absolute_url()}solver/", {"seen": Findings(draft).summary})
    assert unchanged.status_code == 204


def test_the_outline_is_not_said_to_make_no_difference(ada):
    draft = new_draft(ada, "S . F\n# # #")
    work()
    assert "Every piece matters" in panel(ada, draft)


def test_the_outline_is_left_out_of_an_answer_that_was_stored_with_it(ada):
    draft = new_draft(ada, "S * F\n# # #")
    work()
    stored = {"squares": [[0, 1], [1, 0], [1, 1], [1, 2]], "conditions": [], "complete": True}
    draft.jobs.filter(kind=Job.Kind.PIECES).update(answer=stored)
    assert "Makes no difference: 1 gem." in panel(ada, draft)


def test_a_board_with_no_route_is_explained(ada):
    draft = new_draft(ada, "S # F")
    work()
    assert "walled off" in panel(ada, draft)


def test_an_answer_is_stored_as_codes(ada):
    draft = new_draft(ada, "flag: 2\nS . F")
    work()
    [why] = draft.jobs.get().answer["why"]
    assert why == {"code": "face_impossible", "facts": {"face": 2, "instead": [6]}, "squares": [[0, 2]]}


def test_many_quick_strokes_queue_one_solve_of_the_last_layout(ada, woken):
    draft = new_draft(ada, "S . F")
    for stroke in range(10):
        save(ada, draft, f"total: {stroke + 1}\nS . F" if stroke < 9 else "S . . . F")
    assert len(woken) == 1
    answer_par(ada.player.pk)
    assert Findings(draft).solution.par == 4


def test_an_author_with_many_drafts_goes_to_the_back_of_the_queue_for_each(ada, bob, woken):
    for client in (ada, ada, ada, bob):
        new_draft(client, "S # F")
    served = []
    while woken:
        served.append(woken.pop(0)[1])
        answer_par(served[-1])
    assert served == [ada.player.pk, bob.player.pk, ada.player.pk, ada.player.pk]


def test_an_answer_about_an_earlier_layout_is_never_stored(ada):
    draft = new_draft(ada, "S . F")
    earlier = jobs.claim(Queue.PAR, ada.player.pk)
    save(ada, draft, "S . . F")
    handlers.par(earlier)
    assert Findings(draft).solution is None
    work()
    assert Findings(draft).solution.par == 3


def test_piece_analysis_stops_at_its_budget_and_says_so(ada, monkeypatch):
    monkeypatch.setattr(handlers, "PIECES_SECONDS", 0)
    draft = new_draft(ada, "S * * F")
    work()
    assert ("Makes no difference: 1 gem" in panel(ada, draft), "Time ran out" in panel(ada, draft)) == (True, True)


def test_a_failed_solve_says_so_and_can_be_retried(ada, monkeypatch):
    draft = new_draft(ada, "S . F")
    with monkeypatch.context() as broken:
        broken.setitem(handlers.HANDLERS, Job.Kind.PAR, lambda job: 1 / 0)
        work()
    assert "The solver failed" in panel(ada, draft)
    ada.post(f"{draft.get_absolute_url()}retry/")
    work()
    assert "Par 2" in panel(ada, draft)


def test_with_no_worker_the_page_says_so_until_one_is_back(ada, woken, monkeypatch):
    monkeypatch.setattr("editor.solving.heartbeat.close_old_connections", lambda: None)
    draft = new_draft(ada, "S . F")
    age(5)
    assert "No worker is answering" in panel(ada, draft)
    heartbeat.beat(Queue.PAR)
    assert ("Queued" in panel(ada, draft), len(woken)) == (True, 2)


def test_a_job_that_keeps_killing_its_worker_fails_after_three_tries(ada):
    new_draft(ada, "S . F")
    states = []
    while jobs.claim(Queue.PAR, ada.player.pk):
        age(60)
        jobs.sweep(Queue.PAR)
        states.append(Job.objects.get().state)
    assert states == ["queued", "queued", "failed"]


def test_surprise_me(guest, monkeypatch):
    monkeypatch.setattr("games.engines.dice_path.generator.TRIES", 240)
    address = guest.post("/editor/surprise/", {"size": 3, "difficulty": 4}).url
    assert "Inventing a board" in guest.get(address).text
    answer_slow(Draft.objects.get().author_id)
    assert guest.get(address, headers=HTMX)["HX-Refresh"] == "true"
    work()
    assert "It is easy, not fiendish" in guest.get(address).text
    assert Findings(Draft.objects.get()).publishable


def test_a_solve_outlives_its_guest_signing_in_and_ends_quietly_with_its_draft(ada, guest):
    kept, deleted = new_draft(guest, "S . F"), new_draft(guest, "S . . F")
    running = [jobs.claim(Queue.PAR, kept.author_id) for _ in range(2)]
    assert {job.draft.author for job in running} == {kept.author}
    account_data.merge(kept.author, ada.player)
    deleted.delete()
    for job in running:
        handlers.par(job)
    assert (Findings(kept).solution.par, Job.objects.exclude(draft=kept).count()) == (2, 0)


def test_a_gem_that_lies_on_the_way_makes_a_draft_no_harder(ada):
    drafts = [new_draft(ada, text) for text in ("S . . . F", "S . * . F", "* S . . F")]
    work()
    assert [Findings(draft).difficulty_score for draft in drafts] == [0, 0, 4]


def test_a_solve_that_runs_out_of_time_fails_at_once(ada, monkeypatch):
    def par(job):
        raise SoftTimeLimitExceeded

    monkeypatch.setitem(handlers.HANDLERS, "par", par)
    draft = new_draft(ada, "S . F")
    work()
    assert draft.jobs.values_list("state", "tries").get(kind="par") == ("failed", 1)


def test_the_generator_and_the_panel_name_one_difficulty(guest, monkeypatch):
    monkeypatch.setattr("games.engines.dice_path.generator.TRIES", 1)
    monkeypatch.setattr("games.engines.dice_path.generator.TRIES_A_SKETCH", 1)
    wish = {"size": 3, "difficulty": 4, "pieces": ["face", "stamps", "gems"]}
    for seed in "abcdef":
        guest.post("/editor/surprise/", wish)
        Job.objects.filter(state=Job.State.QUEUED).update(question=wish | {"seed": seed})
        work()
        findings = Findings(Draft.objects.latest("pk"))
        assert f"It is {findings.difficulty.lower()}, not fiendish." in findings.missed

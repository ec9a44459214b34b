"""The life of a job: asked, claimed, answered, and swept up if it stalls.

An author has at most one message waiting on a queue, whatever they draw. A worker takes one job for each
message and sends the author to the back for the next. So several quick edits queue one solve, and authors take turns.
"""

from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.utils import timezone

from editor.models import Draft, Job, JobQuerySet, Queue
from games.players.models import Player

from .broker import wake

# Seconds until a job is interrupted. Two more and its process is killed.
TIME_LIMITS = {Queue.PAR: 8, Queue.SLOW: 30}
MOST_TRIES = 3


def ask(draft: Draft, kind: Job.Kind, **question: Any) -> None:
    """Call with the author locked."""
    job = Job(draft=draft, kind=kind, layout=draft.layout, question=question)
    awake = Job.objects.waiting(job.queue, draft.author_id).exists()
    changing = ["layout", "state", "since", "tries", "question", "answer"]
    Job.objects.bulk_create([job], update_conflicts=True, unique_fields=["draft", "kind"], update_fields=changing)
    if not awake:
        transaction.on_commit(partial(wake, job.queue, draft.author_id))


def claim(queue: Queue, author: int) -> Job | None:
    with transaction.atomic():
        Player.lock(author)
        waiting = list(Job.objects.waiting(queue, author).select_for_update(of=["self"])[:2])
        if not waiting:
            return None
        job = waiting[0]
        job.state, job.since, job.tries = Job.State.RUNNING, timezone.now(), job.tries + 1
        job.save()
    if waiting[1:]:
        wake(queue, author)
    return job


def still_wanted(job: Job) -> JobQuerySet:
    """The job's row, unless it was asked anew, swept up or deleted since it was claimed."""
    return Job.objects.filter(pk=job.pk, state=Job.State.RUNNING, since=job.since)


def finish(job: Job, answer: dict[str, Any]) -> bool:
    """Stores the answer, unless the job is no longer wanted."""
    return bool(still_wanted(job).update(state=Job.State.DONE, answer=answer))


def finish_and_lock(job: Job, answer: dict[str, Any]) -> Draft | None:
    """Finishes the job and gives its draft, with the author locked, if it was still wanted. Call in a transaction."""
    # A guest may sign in during a job, which hands the draft to another player.
    while author := Draft.objects.filter(pk=job.draft_id).values_list("author_id", flat=True).first():
        if Player.lock(author):
            return Draft.objects.get(pk=job.draft_id) if finish(job, answer) else None
    return None


def sweep(queue: Queue) -> None:
    """Queues again what a dead worker held, and wakes workers for messages that may have been lost."""
    now, jobs = timezone.now(), Job.objects.on(queue)
    stalled = jobs.filter(state=Job.State.RUNNING, since__lt=now - timedelta(seconds=TIME_LIMITS[queue] + 3))
    stalled.filter(tries__gte=MOST_TRIES).update(state=Job.State.FAILED)
    stalled.update(state=Job.State.QUEUED)
    overdue = jobs.filter(state=Job.State.QUEUED, since__lt=now - timedelta(seconds=2))
    for author in overdue.values_list("draft__author_id", flat=True).distinct()[:100]:
        wake(queue, author)

"""The Celery tasks that answer jobs."""

import logging

from celery import shared_task
from celery.signals import celeryd_after_setup, worker_process_init

from .models import Job, Queue
from .solving import heartbeat, jobs
from .solving.handlers import HANDLERS

log = logging.getLogger(__name__)

celeryd_after_setup.connect(heartbeat.pass_on_queues)
worker_process_init.connect(heartbeat.start)

_PAR, _SLOW = jobs.TIME_LIMITS[Queue.PAR], jobs.TIME_LIMITS[Queue.SLOW]


@shared_task(name="editor.par", soft_time_limit=_PAR, time_limit=_PAR + 2)
def answer_par(author: int) -> None:
    _answer_next(Queue.PAR, author)


@shared_task(name="editor.slow", soft_time_limit=_SLOW, time_limit=_SLOW + 2)
def answer_slow(author: int) -> None:
    _answer_next(Queue.SLOW, author)


def _answer_next(queue: Queue, author: int) -> None:
    if not (job := jobs.claim(queue, author)):
        return
    try:
        HANDLERS[job.kind](job)
    except Exception:
        log.exception("The %s job of draft %s failed.", job.kind, job.draft_id)
        jobs.still_wanted(job).update(state=Job.State.FAILED)

"""The Celery tasks that answer jobs, and the pulse of a worker."""

import logging
import threading
import time
from typing import Any

from celery import current_app, shared_task
from celery.exceptions import SoftTimeLimitExceeded
from celery.signals import worker_process_init
from django.db import Error, close_old_connections, connection
from django.utils import timezone

from .models import Heartbeat, Job, Queue
from .solving import jobs
from .solving.handlers import ANSWERS

log = logging.getLogger(__name__)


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
        ANSWERS[job.kind](job)
    except Exception as error:
        # At idle priority, a busy machine can use up the time of a job that is not slow at all.
        if isinstance(error, SoftTimeLimitExceeded) and job.tries < jobs.MOST_TRIES:
            jobs.try_again(job)
            return
        log.exception("The %s job of draft %s failed.", job.kind, job.draft_id)
        jobs.still_wanted(job).update(state=Job.State.FAILED)


def pulse(queue: Queue) -> None:
    try:
        close_old_connections()
        beat = Heartbeat(queue=queue, at=timezone.now())
        Heartbeat.objects.bulk_create([beat], update_conflicts=True, unique_fields=["queue"], update_fields=["at"])
        jobs.sweep(queue)
    except Error as error:
        log.error("The %s worker cannot use the database: %s", queue, error)
        connection.close()


@worker_process_init.connect
def start_pulse(**_: Any) -> None:
    """Runs beside the tasks, so that recovery needs neither the scheduler nor an idle worker."""
    queues = [queue for queue in Queue if queue in current_app.amqp.queues.consume_from]

    def keep_pulsing() -> None:
        while True:
            for queue in queues:
                pulse(queue)
            time.sleep(Heartbeat.EVERY.total_seconds())

    threading.Thread(target=keep_pulsing, daemon=True).start()

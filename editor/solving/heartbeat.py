"""Shows that a worker is alive, and sweeps up the jobs of any that died."""

import logging
import os
import threading
import time
from typing import Any

from django.db import Error, close_old_connections, connection

from editor.models import Heartbeat, Queue

from . import jobs

log = logging.getLogger(__name__)

_QUEUES = "DICESITE_WORKER_QUEUES"


def beat(queue: Queue) -> None:
    try:
        close_old_connections()
        Heartbeat.objects.note(queue)
        jobs.sweep(queue)
    except Error as error:
        log.error("The %s worker cannot use the database: %s", queue, error)
        connection.close()


def pass_on_queues(instance: Any, **_: Any) -> None:
    """A child that is spawned, as on macOS, inherits the worker's environment but not its choice of queues."""
    os.environ[_QUEUES] = " ".join(instance.app.amqp.queues.consume_from)


def start(**_: Any) -> None:
    """Runs beside the tasks, so that recovery needs neither the scheduler nor an idle worker."""
    queues = [queue for queue in Queue if queue in os.environ[_QUEUES].split()]

    def keep_beating() -> None:
        while True:
            for queue in queues:
                beat(queue)
            time.sleep(Heartbeat.EVERY.total_seconds())

    threading.Thread(target=keep_beating, daemon=True).start()

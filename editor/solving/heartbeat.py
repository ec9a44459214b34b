"""Shows that a worker is alive, and sweeps up the jobs of any that died."""

import logging
import threading
import time
from typing import Any

from celery import current_app
from django.db import Error, close_old_connections, connection

from editor.models import Heartbeat, Queue

from . import jobs

log = logging.getLogger(__name__)


def beat(queue: Queue) -> None:
    try:
        close_old_connections()
        Heartbeat.objects.note(queue)
        jobs.sweep(queue)
    except Error as error:
        log.error("The %s worker cannot use the database: %s", queue, error)
        connection.close()


def start(**_: Any) -> None:
    """Runs beside the tasks, so that recovery needs neither the scheduler nor an idle worker."""
    queues = [queue for queue in Queue if queue in current_app.amqp.queues.consume_from]

    def keep_beating() -> None:
        while True:
            for queue in queues:
                beat(queue)
            time.sleep(Heartbeat.EVERY.total_seconds())

    threading.Thread(target=keep_beating, daemon=True).start()

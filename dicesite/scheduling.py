"""Runs the scheduler inside a worker, where `serve` runs both. A process of its own would cost 70 MB."""

import os
import threading
from typing import Any

from celery import beat, current_app

SHARES_A_WORKER = "DICESITE_WORKER_SCHEDULES"


def start_if_asked(**_: Any) -> None:
    """In the worker's child, which is replaced whenever it dies."""
    if os.environ.get(SHARES_A_WORKER):
        scheduler = beat.Service(current_app, max_interval=5, scheduler_cls=beat.Scheduler)
        threading.Thread(target=scheduler.start, daemon=True).start()

"""Each worker sends mail on one thread and alerts on another, so that a server that hangs delays nothing else."""

import logging
import threading
import time
from collections.abc import Callable
from typing import Any

from django.db import Error, close_old_connections, connection

from . import mail
from .alerts import delivery

log = logging.getLogger(__name__)
LOOK_SECONDS = 1


def start(**_: Any) -> None:
    for send_due in (mail.send_due, delivery.send_due):
        threading.Thread(target=_keep_sending, args=[send_due], daemon=True).start()


def _keep_sending(send_due: Callable[[], None]) -> None:
    while True:
        try:
            close_old_connections()
            send_due()
        except Error:
            connection.close()  # the worker's heartbeat logs why
        except Exception:
            log.exception("Something could not be sent.")
        time.sleep(LOOK_SECONDS)

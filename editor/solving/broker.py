"""Talks to the broker from a web request, which must never wait long for it."""

import logging
import time

from celery import current_app
from kombu import Connection

log = logging.getLogger(__name__)

_BRIEFLY = {"socket_timeout": 0.3, "socket_connect_timeout": 0.3, "max_retries": 0}
_REST_SECONDS = 2
_failed_at = float("-inf")


def wake(queue: str, author: int) -> None:
    """Asks a worker to take the author's next job. If this fails, the sweep asks again."""
    global _failed_at
    # After a failure, leave the broker alone for a moment, or waiting requests would crowd out play.
    if time.monotonic() < _failed_at + _REST_SECONDS:
        return
    try:
        with _connection() as connection:
            current_app.send_task(f"editor.{queue}", args=[author], queue=queue, connection=connection, retry=False)
    except Exception as error:  # each transport has errors of its own
        _failed_at = time.monotonic()
        log.error("The broker does not answer, so solving waits. Check REDIS_URL. %s", error)


def broker_answers() -> bool:
    try:
        with _connection() as connection:
            return bool(connection.default_channel)
    except Exception as error:
        log.error("The broker does not answer. Check REDIS_URL. %s", error)
        return False


def _connection() -> Connection:
    return current_app.connection_for_write(transport_options=_BRIEFLY)

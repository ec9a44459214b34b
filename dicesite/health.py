"""Finds out whether the site can serve play, and how each of its parts is."""

import logging
import shutil
import threading
import time
from contextlib import closing
from typing import Any

from django.conf import settings
from django.db import DatabaseError, Error, connection

from editor.models import Heartbeat, Queue
from editor.solving.broker import broker_answers

from .models import KEY_MISMATCH, KeyFingerprint

log = logging.getLogger(__name__)

SCHEDULER = "scheduler"
_POSTGRES_DISK_FULL = "53100"


def check() -> dict[str, Any]:
    """`status` is ok, degraded or down. Play needs only the database."""
    report: dict[str, Any] = {"broker": "ok" if broker_answers() else "unreachable"}
    try:
        if _is_read_only():
            log.error("The database is read-only, so no play can be saved.")
            return {"status": "down", "database": "read-only", **report}
        alive, same_key = Heartbeat.objects.living_queues(), KeyFingerprint.matches()
    except DatabaseError as error:
        log.error("The database does not answer: %s", error)
        return {"status": "down", "database": "unreachable", **report}
    if not same_key:
        log.error(KEY_MISMATCH)
        return {"status": "down", "secret_key": KEY_MISMATCH, **report}
    report["workers"] = {queue: "ok" if queue in alive else "silent" for queue in Queue.values}
    report["scheduler"] = "ok" if SCHEDULER in alive else "silent"
    if cause := why_writing_fails():
        return {"status": "down", "database": "unwritable", "cause": cause, **report}
    whole = report["broker"] == "ok" and alive >= {*Queue.values, SCHEDULER}
    return {"status": "ok" if whole else "degraded", "database": "ok", **report}


def why_writing_fails() -> str:
    """Tries a write. Empty if it works."""
    try:
        Heartbeat.objects.note("web")
    except DatabaseError as error:
        log.error("The database cannot be written to: %s", error)
        return "The disk is full." if _disk_is_full(error) else "The database cannot be written to. The log says why."
    return ""


def start_schedulers_heartbeat(**_: Any) -> None:
    def keep_beating() -> None:
        while True:
            try:
                Heartbeat.objects.note(SCHEDULER)
            except Error as error:
                log.error("The scheduler cannot use the database: %s", error)
                connection.close()
            time.sleep(Heartbeat.EVERY.total_seconds())

    threading.Thread(target=keep_beating, daemon=True).start()


def _disk_is_full(error: DatabaseError) -> bool:
    if connection.vendor == "postgresql":
        return getattr(error.__cause__, "sqlstate", None) == _POSTGRES_DISK_FULL
    return shutil.disk_usage(settings.DATA_FOLDER).free < 2**20


def _is_read_only() -> bool:
    """Asks on a new connection, which times out where an open one to a frozen server would wait for ever."""
    if connection.vendor != "postgresql":
        return False
    with closing(connection.copy()) as fresh, fresh.cursor() as cursor:
        cursor.execute("SHOW transaction_read_only")
        return bool(cursor.fetchone() == ("on",))

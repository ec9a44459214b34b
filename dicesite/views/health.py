"""Reports whether the site can serve play, and how its broker and workers are."""

import logging
from contextlib import closing

from django.db import DatabaseError, connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from dicesite.models import KEY_MISMATCH, KeyFingerprint
from editor.models import Heartbeat, Queue
from editor.solving.broker import broker_answers

log = logging.getLogger(__name__)


@never_cache
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    report: dict[str, object] = {"broker": "ok" if broker_answers() else "unreachable"}
    try:
        if _is_read_only():
            log.error("The database is read-only, so no play can be saved.")
            return JsonResponse({"status": "down", "database": "read-only", **report}, status=503)
        alive, same_key = Heartbeat.objects.living_queues(), KeyFingerprint.matches()
    except DatabaseError as error:
        log.error("The database does not answer: %s", error)
        return JsonResponse({"status": "down", "database": "unreachable", **report}, status=503)
    if not same_key:
        log.error(KEY_MISMATCH)
        return JsonResponse({"status": "down", "secret_key": KEY_MISMATCH, **report}, status=503)
    report["workers"] = {queue: "ok" if queue in alive else "silent" for queue in Queue.values}
    whole = report["broker"] == "ok" and alive >= set(Queue.values)
    return JsonResponse({"status": "ok" if whole else "degraded", "database": "ok", **report})


def _is_read_only() -> bool:
    """Asks on a new connection, which times out where an open one to a frozen server would wait for ever."""
    if connection.vendor != "postgresql":
        return False
    with closing(connection.copy()) as fresh, fresh.cursor() as cursor:
        cursor.execute("SHOW transaction_read_only")
        return bool(cursor.fetchone() == ("on",))

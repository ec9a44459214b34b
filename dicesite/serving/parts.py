"""The command line of each process that the site needs."""

import os
import resource
import sys

from django.conf import settings

from dicesite.scheduling import SHARES_A_WORKER
from games.five_dice.table_file import BONUS_TABLE, TABLE

from .supervisor import Command

PARTS = ("web", "workers", "scheduler")
# Open connections for each web process. An idle or stalled one holds no thread.
CONNECTIONS = 5000
# Requests in flight get this long at a stop. It outlasts the longest wait for a body, or for SQLite's lock.
FINISHING_SECONDS = 25
_CELERY = [sys.executable, "-m", "celery", "--app", "dicesite.celery", "--quiet"]


def commands(parts: list[str], host: str, port: int) -> dict[str, Command]:
    chosen = {}
    if "web" in parts:
        # The web server kills its own processes in the end, so the supervisor waits a little longer for it.
        chosen["web server"] = Command(_web(host, port), grace_seconds=FINISHING_SECONDS + 2)
    if "workers" in parts:
        with_scheduler = ["env", f"{SHARES_A_WORKER}=1"] if "scheduler" in parts else []
        chosen["par worker"] = Command(_worker("par", 5))
        chosen["slow worker"] = Command([*with_scheduler, *_worker("slow", 10)])
    elif "scheduler" in parts:
        chosen["scheduler"] = Command(["nice", *_CELERY, "beat", "--loglevel=WARNING"])
    if not (TABLE.path.exists() and BONUS_TABLE.path.exists()):
        chosen["table builder"] = Command([sys.executable, "-m", "dicesite.serving.build_tables"], ends=True)
    return chosen


def web_processes() -> int:
    """One a core, but no more than four unasked: a container that is limited by time sees all of its host's cores."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return settings.WEB_CONCURRENCY or min(cores, 4)


def allow_many_connections() -> None:
    """Each takes a file descriptor, and the usual soft limit is about a thousand. The parts inherit this."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * CONNECTIONS, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _web(host: str, port: int) -> list[str]:
    return [
        *(sys.executable, "-m", "dicesite.serving.run_granian"),
        *("dicesite.asgi:application", "--interface=asgi", "--no-ws"),
        *(f"--host={host}", f"--port={port}", f"--workers={web_processes()}", f"--backpressure={CONNECTIONS}"),
        *("--respawn-failed-workers", f"--workers-kill-timeout={FINISHING_SECONDS}s", "--log-level=error"),
    ]


def _worker(queue: str, niceness: int) -> list[str]:
    return [
        *("nice", "-n", str(niceness), *_CELERY, "worker", f"--queues={queue}", f"--hostname={queue}@%h"),
        *("--pool=prefork", "--concurrency=1", "--loglevel=WARNING"),
        *("--without-gossip", "--without-mingle", "--without-heartbeat"),
    ]

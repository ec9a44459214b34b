"""The command line of each process that the site needs."""

import os
import resource
import sys

from django.conf import settings

PARTS = ("web", "workers", "scheduler")
# Open connections for each web process. An idle or stalled one holds no thread.
CONNECTIONS = 5000
WEB_SERVER = "web server"
# Requests in flight get this long at a stop. It outlasts the longest wait for a body, or for SQLite's lock.
FINISHING_SECONDS = 25
# The web server kills its own processes after that, so the supervisor waits a little longer for it.
GRACE_SECONDS = {WEB_SERVER: FINISHING_SECONDS + 2.0}
_CELERY = [sys.executable, "-m", "celery", "--app", "dicesite.celery", "--quiet"]


def commands(parts: list[str], host: str, port: int) -> dict[str, list[str]]:
    every = {
        "web": {WEB_SERVER: _web(host, port)},
        "workers": {"par worker": _worker("par", 5), "slow worker": _worker("slow", 10)},
        "scheduler": {"scheduler": ["nice", *_CELERY, "beat", "--loglevel=WARNING"]},
    }
    return {name: command for part in parts for name, command in every[part].items()}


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

"""The command line of each process that the site needs."""

import os
import sys

PARTS = ("web", "workers", "scheduler")
_CELERY = [sys.executable, "-m", "celery", "--app", "dicesite.celery", "--quiet"]


def commands(parts: list[str], host: str, port: int) -> dict[str, list[str]]:
    every = {
        "web": {"web server": _web(host, port)},
        "workers": {"par worker": _worker("par", 5), "slow worker": _worker("slow", 10)},
        "scheduler": {"scheduler": ["nice", *_CELERY, "beat", "--loglevel=WARNING"]},
    }
    return {name: command for part in parts for name, command in every[part].items()}


def _web(host: str, port: int) -> list[str]:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return [
        *(sys.executable, "-m", "granian", "dicesite.wsgi:application", "--interface=wsgi", "--no-ws"),
        *(f"--host={host}", f"--port={port}", f"--workers={cores}", "--blocking-threads=2"),
        *("--respawn-failed-workers", "--workers-kill-timeout=3s", "--log-level=error"),
    ]


def _worker(queue: str, niceness: int) -> list[str]:
    return [
        *("nice", "-n", str(niceness), *_CELERY, "worker", f"--queues={queue}", f"--hostname={queue}@%h"),
        *("--pool=prefork", "--concurrency=1", "--loglevel=WARNING"),
        *("--without-gossip", "--without-mingle", "--without-heartbeat"),
    ]

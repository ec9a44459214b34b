"""Loads `dicesite serve` on SQLite, then on PostgreSQL with Redis. Exits 1 on a missed target."""

import argparse
import asyncio
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from tests.live_site import LiveSite, eventually, free_port
from tests.services import Postgres, Redis

from . import measuring

DATABASES = ["sqlite", "postgresql"]
PLAYERS, SECONDS = 150, 60
STEP_SECONDS, MOST = 12, 600


def warmed(site: LiveSite) -> None:
    """Waits out what a site does once: the Five Dice table, and the daily boards ahead."""
    site.wait_for_workers()
    site.python("from games.dice_path.daily import *\nfor _ in range(DAYS_AHEAD): prepare_next_missing()")
    eventually(lambda: list((site.folder / "data").glob("*.bin")))


def against_bare_view(site: LiveSite) -> bool:
    port, settings = free_port(), {"DJANGO_SETTINGS_MODULE": "dicesite.settings"}
    web = site.processes("granian")[0].cmdline()
    command = [word.replace("dicesite.wsgi", "benchmarks.load.bare") for word in web if not word.startswith("--port")]
    command.append(f"--port={port}")

    def answers() -> bool | None:
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False).is_success

    with subprocess.Popen(command, env=site.environment | settings) as bare:
        try:
            eventually(answers)
            ours, baseline = asyncio.run(measuring.throughput(site.port, port, seconds=6))
        finally:
            bare.terminate()
    print(f"  Dice Path moves {ours:.0f} a second, bare view {baseline:.0f}: {ours / baseline:.2f} of it")
    return ours >= baseline / 3


def under_load(site: LiveSite) -> bool:
    outcome = asyncio.run(measuring.crowd(site.port, PLAYERS, SECONDS))
    print(f"  {PLAYERS} players for {SECONDS} s: {outcome}")
    # Goes up from a run that met the target until one misses, or down from one that missed until one meets it.
    for players in range(PLAYERS + 25, MOST, 25) if outcome.good else range(PLAYERS - 25, 0, -25):
        tried = asyncio.run(measuring.crowd(site.port, players, STEP_SECONDS))
        print(f"  {players} players for {STEP_SECONDS} s: {tried}")
        if tried.good != outcome.good:
            break
    return outcome.good


def without_redis(site: LiveSite, redis: Redis) -> bool:
    usual = asyncio.run(measuring.slowest_save(site.port))
    redis.process.send_signal(signal.SIGSTOP)
    frozen = asyncio.run(measuring.slowest_save(site.port))
    redis.stop()
    stopped = asyncio.run(measuring.slowest_save(site.port))
    print(f"  Slowest save: {usual:.2f} s as usual, {frozen:.2f} s with Redis frozen, {stopped:.2f} s with it stopped")
    return max(frozen, stopped) < usual + 1


def memory_stays_flat(site: LiveSite) -> bool:
    samples, done = [], threading.Event()

    def sample() -> None:
        while not done.wait(10):
            with suppress(psutil.NoSuchProcess):
                samples.append(sum(process.memory_full_info().pss for process in site.processes()) / 2**20)

    threading.Thread(target=sample, daemon=True).start()
    outcome = asyncio.run(measuring.crowd(site.port, PLAYERS, 10 * SECONDS))
    done.set()
    peaks = [round(max(samples[at : at + 6])) for at in range(0, len(samples) - 5, 6)]
    print(f"  {PLAYERS} players for {10 * SECONDS} s: {outcome}\n  Peak MB in each minute: {peaks}")
    return not outcome.errors and not outcome.lost and max(peaks) <= 1.1 * max(peaks[:2])


@contextmanager
def serving(database: str) -> Iterator[tuple[LiveSite, Redis | None]]:
    with ExitStack() as stack:
        settings, redis = {"TRUSTED_PROXIES": "1"}, None
        if database == "postgresql":
            redis = stack.enter_context(Redis())
            settings |= {"DATABASE_URL": stack.enter_context(Postgres()).url, "REDIS_URL": redis.url}
        site = stack.enter_context(LiveSite(Path(stack.enter_context(tempfile.TemporaryDirectory())), **settings))
        warmed(site)
        yield site, redis


def main() -> int:
    parser, met = argparse.ArgumentParser(description=__doc__), []
    parser.add_argument("--only", choices=DATABASES, help="one database")
    parser.add_argument("--long", action="store_true", help="run ten times as long, and watch memory")
    options = parser.parse_args()
    for database in [options.only] if options.only else DATABASES:
        print(database)
        with serving(database) as (site, redis):
            if options.long:
                met.append(memory_stays_flat(site))
            else:
                met += [against_bare_view(site), under_load(site), not redis or without_redis(site, redis)]
    print("All targets met." if all(met) else "MISSED.")
    return 0 if all(met) else 1


sys.exit(main())

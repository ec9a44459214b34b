"""Loads `dicesite serve` on SQLite, then on PostgreSQL with Redis. Exits 1 on a missed target."""

import argparse
import asyncio
import math
import resource
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import httpx
import psutil

from tests.live_site import LiveSite, eventually, free_port
from tests.services import DurablePostgres, Redis

from . import capacity, greedy, live, measuring
from .people import Drawing, PathPlayer, at_the_limits, seven_by_seven

DATABASES = ["sqlite", "postgresql"]
SECONDS = 60
LEAST_SHARE_OF_BARE_VIEW = 0.4


class Mix(NamedTuple):
    """A crowd has one player for every `requests_a_player` that the bare view answers in a second."""

    name: str
    requests_a_player: int
    draw: Drawing | None
    target_ms: int
    longest_ms: float = math.inf

    def players(self, baseline: float) -> int:
        return round(baseline / self.requests_a_player)


EVERYDAY = Mix("Everyday", 8, seven_by_seven, 100)
HEAVY = Mix("Heavy", 12, at_the_limits, 300)
BAD_NEIGHBOURS = Mix("Bad neighbours", 12, None, 250, longest_ms=1000)


def warmed(site: LiveSite) -> None:
    """Waits out what a site does once: the Five Dice table, and the daily boards ahead."""
    site.wait_for_workers()
    site.python("from games.dice_path.services.daily import *\nfor _ in range(DAYS_AHEAD): prepare_next_missing()")
    eventually(lambda: not site.processes("build_tables"), 120)


def against_bare_view(site: LiveSite) -> tuple[float, float]:
    """Requests a second: Dice Path moves, and the bare view."""
    port, settings = free_port(), {"DJANGO_SETTINGS_MODULE": "dicesite.settings"}
    web = site.processes("granian")[0].cmdline()
    command = [word.replace("dicesite.asgi", "benchmarks.load.bare") for word in web if not word.startswith("--port")]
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
    return ours, baseline


def under_load(site: LiveSite, mix: Mix, baseline: float) -> bool:
    players = mix.players(baseline)
    outcome = asyncio.run(measuring.crowd(site.port, players, SECONDS, mix.draw))
    print(f"  {mix.name}, {players} players for {SECONDS} s: {outcome} (target {mix.target_ms} ms)")
    in_time = outcome.slow_ms <= mix.target_ms and outcome.slowest_ms < mix.longest_ms
    return in_time and not outcome.errors and not outcome.lost


def live_games(site: LiveSite, baseline: float) -> bool:
    many = round(baseline / 40)
    moves, errors, slow_ms = asyncio.run(live.games(site.port, many, SECONDS))
    print(f"  {many} live games: {moves} moves, {errors} errors, 95% everywhere in {slow_ms:.0f} ms (target 300 ms)")
    idle = asyncio.run(live.idle_streams(site.port, site.processes("granian")))
    print(
        f"  {live.IDLE_STREAMS} idle streams: {idle.megabytes:.0f} MB, {idle.share_of_a_core:.1%} of a core, "
        f"{idle.threads} more threads, {idle.left_open} files left open afterwards (targets 100 MB, 5%)"
    )
    return (
        not errors and slow_ms <= 300 and idle.megabytes < 100 and idle.share_of_a_core < 0.05 and idle.left_open < 10
    )


def beside_a_greedy_visitor(site: LiveSite) -> bool:
    met = True
    for name, page in greedy.PAGES.items():
        moves, hints = asyncio.run(greedy.slowest_twentieth(site.port, page))
        print(f"  One visitor repeats {name}: 95% of moves in {moves:.0f} ms, hints {hints:.0f} ms (targets 100, 500)")
        met &= moves <= 100 and hints <= 500
    return met


def report_capacity(site: LiveSite) -> None:
    for name, kind in {"every roll": PathPlayer, "as the page does": capacity.PagePlayer}.items():
        print(f"  Dice Path players held, sending {name}: {asyncio.run(capacity.most_players(site.port, kind))}")


def report_memory(site: LiveSite) -> None:
    processes = [psutil.Process(site.process.pid), *site.processes()]
    megabytes = sum(process.memory_full_info().pss for process in processes) / 2**20
    print(f"  Idle: {megabytes:.0f} MB in {len(processes)} processes")


def without_redis(site: LiveSite, redis: Redis) -> bool:
    usual = asyncio.run(measuring.slowest_save(site.port))
    redis.process.send_signal(signal.SIGSTOP)
    frozen = asyncio.run(measuring.slowest_save(site.port))
    redis.stop()
    stopped = asyncio.run(measuring.slowest_save(site.port))
    print(f"  Slowest save: {usual:.2f} s as usual, {frozen:.2f} s with Redis frozen, {stopped:.2f} s with it stopped")
    return max(frozen, stopped) < usual + 1


def memory_stays_flat(site: LiveSite, players: int) -> bool:
    samples, done = [], threading.Event()

    def sample() -> None:
        while not done.wait(10):
            with suppress(psutil.NoSuchProcess):
                samples.append(sum(process.memory_full_info().pss for process in site.processes()) / 2**20)

    threading.Thread(target=sample, daemon=True).start()
    outcome = asyncio.run(measuring.crowd(site.port, players, 10 * SECONDS, HEAVY.draw))
    done.set()
    peaks = [round(max(samples[at : at + 6])) for at in range(0, len(samples) - 5, 6)]
    print(f"  {players} players for {10 * SECONDS} s: {outcome}\n  Peak MB in each minute: {peaks}")
    return not outcome.errors and not outcome.lost and max(peaks) <= 1.1 * max(peaks[:2])


@contextmanager
def serving(database: str) -> Iterator[tuple[LiveSite, Redis | None]]:
    with ExitStack() as stack:
        hanging_mail = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        settings = {"TRUSTED_PROXIES": "1", "EMAIL_URL": f"smtp://127.0.0.1:{hanging_mail.getsockname()[1]}"}
        redis = None
        if database == "postgresql":
            redis = stack.enter_context(Redis())
            settings |= {"DATABASE_URL": stack.enter_context(DurablePostgres()).url, "REDIS_URL": redis.url}
        site = stack.enter_context(
            LiveSite(Path(stack.enter_context(tempfile.TemporaryDirectory())), plain=True, **settings)
        )
        warmed(site)
        yield site, redis


def main() -> int:
    parser, met = argparse.ArgumentParser(description=__doc__), []
    parser.add_argument("--only", choices=DATABASES, help="one database")
    parser.add_argument("--long", action="store_true", help="run ten times as long, and watch memory")
    parser.add_argument("--capacity", action="store_true", help="only find how many Dice Path players it holds")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    for database in [options.only] if options.only else DATABASES:
        print(database)
        with serving(database) as (site, redis):
            report_memory(site)
            if options.capacity:
                report_capacity(site)
                continue
            moves, baseline = against_bare_view(site)
            met.append(moves >= LEAST_SHARE_OF_BARE_VIEW * baseline)
            if options.long:
                met.append(memory_stays_flat(site, HEAVY.players(baseline)))
                continue
            met += [under_load(site, mix, baseline) for mix in (EVERYDAY, HEAVY, BAD_NEIGHBOURS)]
            met.append(beside_a_greedy_visitor(site))
            met.append(live_games(site, baseline))
            if redis:
                met.append(without_redis(site, redis))
    print("All targets met." if all(met) else "MISSED.")
    return 0 if all(met) else 1


sys.exit(main())

"""Keeps a set of processes running, and leaves none behind. It loads no Django, since it lives as long as they do."""

import http.client
import json
import logging
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from typing import NamedTuple, NoReturn, Self

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# A job that is cut short is swept up at the next start, so a worker is not waited for.
USUAL_GRACE_SECONDS = 1.5
RESTART_SECONDS = 2
ORDERS = "DICESITE_SUPERVISOR"


class Command(NamedTuple):
    """`grace_seconds` is how long it has to stop before it is killed. One that `ends` is not started again."""

    words: list[str]
    grace_seconds: float = USUAL_GRACE_SECONDS
    ends: bool = False


class Part:
    """A process and its children, in a group of their own.

    A small guard kills the group when its pipe from here closes, which happens even if we are killed outright.
    The group stays in this session, since Linux weighs `nice` only within one.
    """

    def __init__(self, command: Command) -> None:
        self.command, self.began = command, time.monotonic()
        self.process = subprocess.Popen(command.words, stdin=subprocess.DEVNULL, process_group=0)
        guard = ["sh", "-c", f"read _; kill -KILL -{self.process.pid} 2>/dev/null"]
        self._guard = subprocess.Popen(guard, stdin=subprocess.PIPE, process_group=0)

    def end(self, deadline: float = 0) -> None:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(max(0, deadline - time.monotonic()))
        self._guard.communicate()
        self.process.kill()
        self.process.wait()


class Supervisor:
    def __init__(self, commands: dict[str, Command]) -> None:
        self._commands = commands
        self._parts: dict[str, Part] = {}
        self._stopping = False

    def __enter__(self) -> Self:
        for number in STOP_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN or number != signal.SIGHUP:  # respect nohup
                signal.signal(number, self._stop)
        for name, command in self._commands.items():
            self._parts[name] = Part(command)
        return self

    def __exit__(self, *_: object) -> None:
        for part in self._parts.values():
            part.process.terminate()
        asked_at = time.monotonic()
        for part in self._parts.values():
            part.end(asked_at + part.command.grace_seconds)

    def tend(self) -> bool:
        """Waits a moment and restarts whatever has died. False once asked to stop."""
        time.sleep(0.1)
        for name, part in list(self._parts.items()):
            if part.process.poll() == 0 and part.command.ends:
                self._parts.pop(name).end()
            elif part.process.poll() is not None and time.monotonic() > part.began + RESTART_SECONDS:
                log.error("The %s stopped with status %s. Starting it again.", name, part.process.returncode)
                part.end()
                self._parts[name] = Part(part.command)
        return not self._stopping

    def _stop(self, *_: object) -> None:
        self._stopping = True


def take_over(commands: dict[str, Command], environment: dict[str, str], address: str, greeting: str) -> NoReturn:
    """Turns this process into the supervisor. It prints the greeting once the site at `address`, if any, answers."""
    sys.stdout.flush()
    # In the environment, so that a search for any part by its command line does not find this process too.
    orders = {ORDERS: json.dumps([commands, address, greeting])}
    os.execve(sys.executable, [sys.executable, "-m", "dicesite.serving.supervisor"], os.environ | environment | orders)


def answers(address: str) -> bool:
    connection = http.client.HTTPConnection(address, timeout=2)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == http.client.OK
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()


def main() -> None:
    logging.basicConfig(format="{asctime} {levelname} dicesite.serving: {message}", style="{")
    commands, address, greeting = json.loads(os.environ.pop(ORDERS))
    with Supervisor({name: Command(*command) for name, command in commands.items()}) as supervisor:
        while address and not answers(address):
            if not supervisor.tend():
                return
        print(greeting, flush=True)
        while supervisor.tend():
            pass


if __name__ == "__main__":
    main()

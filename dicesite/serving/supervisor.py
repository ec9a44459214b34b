"""Keeps a set of processes running, and leaves none behind."""

import logging
import os
import signal
import subprocess
import time
from contextlib import suppress
from typing import Self

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# A job that is cut short is swept up at the next start, so a worker is not waited for.
USUAL_GRACE_SECONDS = 1.5
RESTART_SECONDS = 2


class Part:
    """A process and its children, in a group of their own.

    A small guard kills the group when its pipe from here closes, which happens even if we are killed outright.
    The group stays in this session, since Linux weighs `nice` only within one.
    """

    def __init__(self, command: list[str], environment: dict[str, str]) -> None:
        self.began = time.monotonic()
        self.process = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, process_group=0)
        guard = ["sh", "-c", f"read _; kill -KILL -{self.process.pid} 2>/dev/null"]
        self._guard = subprocess.Popen(guard, stdin=subprocess.PIPE, process_group=0)

    def end(self, deadline: float = 0) -> None:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(max(0, deadline - time.monotonic()))
        self._guard.communicate()
        self.process.kill()
        self.process.wait()


class Supervisor:
    """`grace_seconds` names the parts that get longer than usual to stop before they are killed."""

    def __init__(
        self, commands: dict[str, list[str]], environment: dict[str, str], grace_seconds: dict[str, float] | None = None
    ) -> None:
        self._commands, self._environment = commands, {**os.environ, **environment}
        self._grace_seconds = dict.fromkeys(commands, USUAL_GRACE_SECONDS) | (grace_seconds or {})
        self._parts: dict[str, Part] = {}
        self._stopping = False

    def __enter__(self) -> Self:
        for number in STOP_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN or number != signal.SIGHUP:  # respect nohup
                signal.signal(number, self._stop)
        for name, command in self._commands.items():
            self._parts[name] = Part(command, self._environment)
        return self

    def __exit__(self, *_: object) -> None:
        for part in self._parts.values():
            part.process.terminate()
        asked_at = time.monotonic()
        for name, part in self._parts.items():
            part.end(asked_at + self._grace_seconds[name])

    def tend(self) -> bool:
        """Waits a moment and restarts whatever has died. False once asked to stop."""
        time.sleep(0.1)
        for name, part in self._parts.items():
            if part.process.poll() is not None and time.monotonic() > part.began + RESTART_SECONDS:
                log.error("The %s stopped with status %s. Starting it again.", name, part.process.returncode)
                part.end()
                self._parts[name] = Part(self._commands[name], self._environment)
        return not self._stopping

    def _stop(self, *_: object) -> None:
        self._stopping = True

"""Runs a real `dicesite serve` on a scratch data folder."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import psutil

from tests.prepared import ROOT
from tests.prepared_sites import furnish

SETTINGS = {
    "DJANGO_SETTINGS_MODULE",
    "DATABASE_URL",
    "REDIS_URL",
    "SITE_URL",
    "SECRET_KEY",
    "DEBUG",
    "SIGNUPS",
    "SITE_NAME",
    "LANGUAGE_CODE",
    "EMAIL_URL",
    "DEFAULT_FROM_EMAIL",
}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


def eventually(condition, seconds=40):
    """Polls until the condition gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up after {seconds} s"
        time.sleep(0.1)
    return result


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class LiveSite:
    """A `plain` one has the site's own settings and date, and makes everything for itself."""

    def __init__(self, folder, *arguments, program=(sys.executable, "-m", "dicesite"), plain=False, **environment):
        folder.mkdir(exist_ok=True)
        self.plain = plain
        if not plain:
            environment = {"DJANGO_SETTINGS_MODULE": "tests.live_settings", "WEB_CONCURRENCY": "1"} | environment
        self.folder, self.arguments, self.program, self.port = folder, arguments, program, free_port()
        self.url, self.log = f"http://127.0.0.1:{self.port}", folder / "serve.log"
        inherited = {name: value for name, value in os.environ.items() if name not in SETTINGS}
        inherited.pop("PYTHONDONTWRITEBYTECODE", None)  # each site starts several processes
        self.environment = inherited | {"DICESITE_DATA": str(folder / "data"), "PYTHONPATH": str(ROOT)} | environment

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        if not self.plain:
            (self.folder / "data").mkdir(exist_ok=True)
            furnish(self.folder / "data", with_database=not self.environment.get("DATABASE_URL"))
        command = [*self.program, "serve", "--port", str(self.port), *self.arguments]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, env=self.environment, cwd=self.folder, stdout=log, stderr=log)
        try:
            eventually(lambda: "is running" in self.log.read_text() or self.process.poll() is not None, 120)
            assert self.process.poll() is None, self.log.read_text()
        except BaseException:
            self.stop()
            raise

    def stop(self):
        self.process.terminate()
        self.process.wait(30)

    def run(self, *arguments, **options):
        """Runs another `dicesite` command on the same data."""
        command = [*self.program, *map(str, arguments)]
        return subprocess.run(
            command,
            env=self.environment,
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
            **options,
        )

    def python(self, code):
        done = self.run("shell", "--verbosity=0", "--command", code)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def logged(self, pattern):
        return re.search(pattern, self.log.read_text())

    def health(self):
        return httpx.get(f"{self.url}/healthz", trust_env=False, timeout=30).json()

    def wait_for_workers(self):
        eventually(lambda: self.health().get("workers") == {"par": "ok", "slow": "ok"})

    def processes(self, containing=""):
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if containing in " ".join(child.cmdline()):
                    found.append(child)
        return found

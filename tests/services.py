"""Real PostgreSQL and Redis servers on scratch folders. As a program, runs a command with PostgreSQL at hand."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path

import psycopg
import redis

from tests.live_site import eventually, free_port
from tests.prepared_sites import postgres_template


class Server:
    def __enter__(self):
        self.folder, self.port = tempfile.mkdtemp(prefix="dicesite-service-"), free_port()
        self.create()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def create(self):
        pass

    def start(self):
        quietly = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self.command, cwd=self.folder, user=self.user, **quietly)
        eventually(self.answers)

    def stop(self):
        self.process.send_signal(signal.SIGCONT)
        self.process.send_signal(signal.SIGINT)
        self.process.wait(30)


class Postgres(Server):
    is_durable = False
    _initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    programs = _initdb and Path(_initdb).parent
    user = "postgres" if os.getuid() == 0 else None  # it refuses to run as root

    def create(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        initdb = [self.programs / "initdb", "-D.", "-Udicesite", "-Atrust", "-EUTF8", "--locale=C", "--no-sync"]
        subprocess.run(initdb, cwd=self.folder, user=self.user, check=True, capture_output=True)
        self.command = [self.programs / "postgres", "-D.", "-h127.0.0.1", f"-p{self.port}", "-k", self.folder]
        if not self.is_durable:
            # Tests roll their rows back. Autovacuum would record full tables as empty, and plans would take minutes.
            self.command += ["-F", "--autovacuum=off"]
        self.url = f"postgres://dicesite@127.0.0.1:{self.port}/postgres"

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True


class DurablePostgres(Postgres):
    is_durable = True


class Redis(Server):
    program, user = shutil.which("redis-server"), None

    def create(self):
        self.command = [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.url = f"redis://127.0.0.1:{self.port}"

    def ask(self, *command):
        with redis.Redis.from_url(self.url) as client:
            return client.execute_command(*command)

    def answers(self):
        with suppress(redis.ConnectionError):
            return self.ask("PING")


def new_database(server_url, options=""):
    name = f"site_{uuid.uuid4().hex}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} {options}")
    return f"{server_url.rpartition('/')[0]}/{name}"


def site_database(server_url):
    """A copy of one on which a site has started."""
    return new_database(server_url, f"TEMPLATE {postgres_template(server_url, started=True)}")


if __name__ == "__main__":
    with Postgres() as server:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"TEST_DATABASE_URL": server.url}))

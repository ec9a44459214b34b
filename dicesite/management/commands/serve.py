"""`dicesite serve`."""

import socket
from typing import Any

from django.conf import settings
from django.core.checks import register
from django.core.management import CommandParser
from django.core.management.base import SystemCheckError
from django.db import connections

from dicesite import checks
from dicesite.serving import network, parts
from dicesite.serving.preparation import prepare_database, prepare_static_files
from dicesite.serving.supervisor import take_over
from games.command import BadInput, SiteCommand


class Command(SiteCommand):
    help = "Prepares the database, then runs the web server, the workers and the scheduler until stopped."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices join")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--only", action="append", choices=parts.PARTS, help="run just this part; may be repeated")

    def handle(self, *, host: str, port: int, only: list[str] | None, **_: Any) -> None:
        chosen = only or list(parts.PARTS)
        names = network.names(host) if "web" in chosen else []
        self._check_settings(serves_pages=bool(names))
        if names:
            host = network.free_address(host, port)
            prepare_static_files()
            parts.allow_many_connections()
        prepare_database()
        connections.close_all()
        greeting = self._greeting([f"http://{name}:{port}/" for name in names], chosen)
        address = f"{names[0]}:{port}" if names else ""
        take_over(parts.commands(chosen, host, port), self._environment(host, names), address, greeting)

    def _check_settings(self, serves_pages: bool) -> None:
        if serves_pages:
            register(checks.trusted_proxy, checks.TAG)
        try:
            self.check(tags=[checks.TAG])
        except SystemCheckError as error:
            raise BadInput(error) from error

    def _environment(self, host: str, names: list[str]) -> dict[str, str]:
        machine = socket.gethostname()
        own = [machine, f"{machine}.local"] if host in network.EVERY_ADDRESS else []
        return {
            "ALLOWED_HOSTS": ",".join([*settings.ALLOWED_HOSTS, *names, *own]),
            "DICESITE_DATA": str(settings.DATA_FOLDER),
            # The processes already share the cores between them.
            "OPENBLAS_NUM_THREADS": "1",
            "PYTHONUNBUFFERED": "1",
            "PYTHONIOENCODING": ":backslashreplace",
            # The settings have been checked, and checking again would load every view into each worker.
            "CELERY_SKIP_CHECKS": "1",
            "PYTHONWARNINGS": "ignore:You're running the worker with superuser",
        }

    def _greeting(self, addresses: list[str], chosen: list[str]) -> str:
        where = f"at {' and '.join(addresses)}" if addresses else f"its {' and '.join(chosen)}"
        return self.worded(
            {"addresses": addresses, "data": str(settings.DATA_FOLDER)},
            f"dicesite is running {where}\nIts data is in {settings.DATA_FOLDER}\nPress Ctrl-C to stop.",
        )

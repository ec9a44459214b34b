"""The addresses that the site listens on."""

import errno
import socket

import psutil
from django.core.management import CommandError

EVERY_ADDRESS = ("0.0.0.0", "::")


def free_address(host: str, port: int) -> str:
    """The host as a numeric address, once it is known that the port is free there."""
    if not 1 <= port <= 65535:
        raise CommandError(f"The port must be from 1 to 65535, not {port}.", returncode=2)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as trial:
            return str(trial.getsockname()[0])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = (
                f"Port {port} is already in use, perhaps by another dicesite. Stop that program, or choose "
                f'another port: dicesite serve --port {port + 1}, or make run ARGS="--port {port + 1}"'
            )
        else:
            cause = f"Cannot listen on {host}, port {port}: {error.strerror}"
        raise CommandError(cause, returncode=2) from error


def names(host: str) -> list[str]:
    """How a browser can name this machine, as written in an address."""
    if host not in EVERY_ADDRESS:
        return [f"[{host}]" if ":" in host else host]
    cards = psutil.net_if_addrs().values()
    found = [each.address for card in cards for each in card if each.family == socket.AF_INET]
    return list(dict.fromkeys(["127.0.0.1", *found]))

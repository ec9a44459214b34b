"""`serve` in this process, with small stand-ins for its parts. test_serve.py runs the real ones."""

import json
import signal
import socket

import pytest
from django.core.management import CommandError, call_command

from dicesite.management.commands import serve
from dicesite.serving import network, preparation, supervisor
from tests.live_site import eventually, free_port


@pytest.fixture(autouse=True)
def own_signals():
    handlers = {number: signal.getsignal(number) for number in supervisor.STOP_SIGNALS}
    yield
    for number, handler in handlers.items():
        signal.signal(number, handler)


def test_a_part_that_dies_is_started_again_until_a_signal_stops_it(tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "RESTART_SECONDS", 0)
    starts = tmp_path / "starts"
    starts.touch()
    with supervisor.Supervisor({"part": supervisor.Command(["sh", "-c", 'echo up >> "$0"', starts])}) as running:
        eventually(lambda: running.tend() and starts.read_text().startswith("up\nup\n"))
        signal.raise_signal(signal.SIGTERM)
        assert not running.tend()


def test_a_part_that_ends_is_not_started_again(tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "RESTART_SECONDS", 0)
    once = supervisor.Command(["sh", "-c", 'echo up >> "$0"', tmp_path / "starts"], ends=True)
    with supervisor.Supervisor({"part": once}) as running:
        eventually(lambda: running.tend() and not running._parts)
    assert (tmp_path / "starts").read_text() == "up\n"


def test_on_every_address_it_prints_and_allows_the_machines_own(monkeypatch):
    orders, port = [], free_port()
    monkeypatch.setattr(network, "free_address", lambda host, port: host)
    monkeypatch.setattr(serve, "prepare_database", lambda: None)
    monkeypatch.setattr(serve, "prepare_static_files", lambda: None)
    monkeypatch.setattr("django.db.connections.close_all", lambda: None)
    monkeypatch.setattr(serve, "take_over", lambda *given: orders.extend(given))
    call_command("serve", "--host=0.0.0.0", f"--port={port}", "--json")
    _, environment, _, greeting = orders
    names = network.names("0.0.0.0")
    assert json.loads(greeting)["addresses"] == [f"http://{name}:{port}/" for name in names]
    assert {*names, socket.gethostname()} <= set(environment["ALLOWED_HOSTS"].split(","))


def test_an_ipv6_address_is_written_in_brackets():
    assert network.names("::1") == ["[::1]"]


def test_a_port_that_cannot_be_used_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(CommandError, match="already in use"):
        network.free_address("localhost", busy.getsockname()[1])
    with pytest.raises(CommandError, match="from 1 to 65535"):
        network.free_address("localhost", 70_000)
    assert network.free_address("localhost", free_port()) == "127.0.0.1"


def test_static_files_are_collected_again_only_when_they_change(settings, tmp_path, monkeypatch):
    collected = []
    settings.STATIC_ROOT, settings.STATICFILES_DIRS = tmp_path, [tmp_path / "source"]
    (tmp_path / "source").mkdir()
    monkeypatch.setattr(preparation, "call_command", lambda name, **_: collected.append(name))
    for colour in ("red", "red", "blue"):
        (tmp_path / "source/site.css").write_text(colour)
        preparation.prepare_static_files()
    assert collected == ["collectstatic"] * 2

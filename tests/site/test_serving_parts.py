"""`serve` in this process, with small stand-ins for its parts. test_serve.py runs the real ones."""

import json
import signal
import socket
import sys

import pytest
from django.core.management import CommandError, call_command

from dicesite.serving import network, parts, preparation, supervisor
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
    with supervisor.Supervisor({"part": ["sh", "-c", 'echo "$WORD" >> "$0"', starts]}, {"WORD": "up"}) as running:
        eventually(lambda: running.tend() and starts.read_text().startswith("up\nup\n"))
        signal.raise_signal(signal.SIGTERM)
        assert not running.tend()


def test_on_every_address_it_prints_and_allows_the_machines_own(twelve, table, tmp_path, monkeypatch, capsys):
    port, ticks = free_port(), iter([True, True, False])
    (tmp_path / "healthz").touch()
    web = f'cd {tmp_path}; echo "$ALLOWED_HOSTS" > hosts; exec {sys.executable} -m http.server -b 127.0.0.1 {port}'
    monkeypatch.setattr(parts, "commands", lambda *_: {"web server": ["sh", "-c", web]})
    monkeypatch.setattr(network, "free_address", lambda host, port: host)
    monkeypatch.setattr("dicesite.management.commands.serve.prepare_database", lambda: None)
    monkeypatch.setattr("dicesite.management.commands.serve.prepare_static_files", lambda: None)
    monkeypatch.setattr("django.db.connections.close_all", lambda: None)
    monkeypatch.setattr(supervisor.Supervisor, "tend", lambda _: not network.answers("127.0.0.1", port) or next(ticks))
    call_command("serve", "--host=0.0.0.0", f"--port={port}", "--json")
    names = network.names("0.0.0.0")
    assert json.loads(capsys.readouterr().out)["addresses"] == [f"http://{name}:{port}/" for name in names]
    assert {*names, socket.gethostname()} <= set((tmp_path / "hosts").read_text().strip().split(","))


def test_each_part_has_its_processes():
    assert list(parts.commands(list(parts.PARTS), "::1", 80)) == [
        "web server",
        "par worker",
        "slow worker",
        "scheduler",
    ]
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

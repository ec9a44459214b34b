"""Stops a real site while a stream is open or a request is in flight."""

import signal
import socket
import time
from contextlib import contextmanager

import httpx
import pytest

from dicesite.serving import parts
from dicesite.serving.supervisor import USUAL_GRACE_SECONDS, Part
from tests.live_site import ROOT, LiveSite, eventually, free_port
from tests.visitor import Visitor

pytestmark = [pytest.mark.slow, pytest.mark.served]
FORM = b"text=S.F"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("stopping")


@pytest.fixture
def site(folder):
    with LiveSite(folder, "--only=web", WEB_CONCURRENCY="1") as running:
        yield running


@contextmanager
def open_stream(site):
    game = Visitor(site).post("/five-dice/", kind="friends").headers["Location"]
    with httpx.stream("GET", f"{site.url}{game}events", trust_env=False, timeout=60) as reply:
        lines = reply.iter_lines()
        assert next(lines).startswith("retry:")
        yield lines


@contextmanager
def post_in_flight(site):
    """Gives a function that sends the body, which the server is waiting for, and gives the status line."""
    token = "a" * 32
    head = [
        "POST /editor/ HTTP/1.1",
        "Host: localhost",
        f"Cookie: csrftoken={token}",
        f"X-CSRFToken: {token}",
        "Content-Type: application/x-www-form-urlencoded",
        f"Content-Length: {len(FORM)}",
        "Expect: 100-continue",
    ]
    with (
        socket.create_connection(("127.0.0.1", site.port), timeout=60) as connection,
        connection.makefile("rb") as reply,
    ):
        connection.sendall("\r\n".join([*head, "", ""]).encode())
        assert reply.readline() + reply.readline() == b"HTTP/1.1 100 Continue\r\n\r\n"

        def finish():
            connection.sendall(FORM)
            return reply.readline()

        yield finish


def test_a_stream_ends_cleanly_without_waiting_for_requests_in_flight(site):
    with open_stream(site) as lines, post_in_flight(site) as finish:
        site.process.terminate()
        list(lines)  # httpx raises if the stream is cut off
        assert finish().startswith(b"HTTP/1.1 302")


def test_a_slow_request_in_flight_is_finished(site):
    with open_stream(site), post_in_flight(site) as finish:
        site.process.terminate()
        time.sleep(3 * USUAL_GRACE_SECONDS)
        assert finish().startswith(b"HTTP/1.1 302")


def test_a_web_process_that_is_still_loading_stops_without_being_killed(tmp_path, monkeypatch):
    loading = tmp_path / "loading"
    (tmp_path / "stuck.py").write_text(f"import pathlib, time; pathlib.Path({str(loading)!r}).touch(); time.sleep(600)")
    monkeypatch.setattr(parts, "FINISHING_SECONDS", 600)
    command = parts.commands(["web"], "127.0.0.1", free_port())["web server"]
    stuck = {"DJANGO_SETTINGS_MODULE": "stuck", "PYTHONPATH": f"{tmp_path}:{ROOT}"}
    for name, value in stuck.items():
        monkeypatch.setenv(name, value)
    server = Part(command)
    try:
        eventually(loading.exists)
        server.process.terminate()
        assert server.process.wait(60) == -signal.SIGTERM
    finally:
        server.end()

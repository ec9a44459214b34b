"""The ASGI front in this process. tests/faults runs it for real."""

import asyncio
import threading
from contextlib import suppress
from types import SimpleNamespace

import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher

from dicesite.accounts.hashers import Argon2
from dicesite.serving import front, parts
from dicesite.serving.lanes import lane_of
from games.web.lanes import Lane, WrongLane, handover_of, move_to


def echo(environment, start_response):
    start_response("200 OK", [])
    return [environment["wsgi.input"].read(int(environment["CONTENT_LENGTH"])), environment["QUERY_STRING"].encode()]


async def ask(application, *parts_of_body, path="/", query=b"", method="POST", cookie=""):
    scope = {
        "type": "http",
        "http_version": "1.1",
        "method": method,
        "path": path,
        "query_string": query,
        "headers": [(b"cookie", cookie.encode())],
    }
    incoming, sent = asyncio.Queue(), []
    for message in parts_of_body or [{"type": "http.request"}]:
        incoming.put_nowait(message)

    async def send(message):
        sent.append(message)

    await application(scope, incoming.get, send)
    return sent and (sent[0]["status"], b"".join(message["body"] for message in sent[1:]))


HALF, REST = {"type": "http.request", "body": b"a", "more_body": True}, {"type": "http.request", "body": b"b"}


def test_a_body_reaches_django_whole_or_not_at_all(settings):
    settings.REQUEST_BODY_SECONDS = 0.05
    assert asyncio.run(ask(front.Front(echo), HALF, REST, query="q=é".encode())) == (200, b"abq=%C3%A9")
    assert asyncio.run(ask(front.Front(echo), HALF, {"type": "http.disconnect"})) == []
    assert asyncio.run(ask(front.Front(echo), HALF))[0] == 408


def test_a_full_lane_turns_requests_away_and_a_stuck_health_check_is_answered_for(monkeypatch):
    monkeypatch.setattr(front, "MOST_WAITING", 1)
    monkeypatch.setattr(front, "HEALTH_SECONDS", 0.05)
    release = threading.Event()
    application = front.Front(lambda *request: release.wait() and echo(*request))

    async def run():
        first, second = [await ask(application, path="/healthz", method="GET") for _ in range(2)]
        release.set()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        return first, second

    first, second = asyncio.run(run())
    assert (first[0], b"did not answer in time" in first[1]) == (503, True)
    assert (second[0], b"too busy" in second[1]) == (503, True)


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("POST", "/path/1/", Lane.PAGES),
        ("GET", "/accounts/login/", Lane.PAGES),
        ("POST", "/accounts/login/", Lane.PASSWORDS),
        ("GET", "/boards/a/preview.png", Lane.SLOW),
        ("GET", "/path/review/a/", Lane.SLOW),
        ("GET", "/nowhere/preview.png", Lane.PAGES),
    ],
)
def test_a_request_takes_the_lane_that_its_view_declares(method, path, lane):
    assert lane_of(method, path) == lane


def test_a_request_that_its_view_moves_is_answered_once_from_the_other_lane():
    def sometimes_slow(environment, start_response):
        request = SimpleNamespace(META=environment)
        with suppress(WrongLane):
            move_to(request, Lane.HINTS)
        start_response("200 OK", [])
        return [handover_of(request).lane.value.encode()]

    assert asyncio.run(ask(front.Front(sometimes_slow))) == (200, b"hints")


def test_a_visitor_waits_behind_one_request_of_a_pile_and_not_all():
    served = []

    def note(environment, start_response):
        served.append(environment["HTTP_COOKIE"])
        return echo(environment, start_response)

    async def run():
        application = front.Front(note)
        await asyncio.gather(*(ask(application, path="/sitemap.xml", method="GET", cookie=who) for who in "aaaab"))

    asyncio.run(run())
    assert served[:2] == ["a", "b"]


def test_a_host_with_many_cores_gets_four_web_processes_unless_told(monkeypatch, settings):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr("os.cpu_count", lambda: 64)
    assert parts.web_processes() == 4
    settings.WEB_CONCURRENCY = 9
    assert parts.web_processes() == 9


def test_passwords_use_owasps_setting_and_the_first_releases_still_verify():
    assert "$argon2id$v=19$m=19456,t=2,p=1$" in Argon2().encode("secret", Argon2().salt())
    earlier = Argon2PasswordHasher().encode("secret", Argon2().salt())
    assert (Argon2().verify("secret", earlier), Argon2().must_update(earlier)) == (True, True)

"""The front's event streams in this process, with the database's answers played by the test."""

import asyncio
import signal
import threading
from contextlib import asynccontextmanager

import pytest

from dicesite.serving import front, streams
from games.five_dice.models import Game
from games.web.lanes import Stream


def view(environment, start_response):
    if "known" in environment["PATH_INFO"]:
        environment["asgi.scope"]["handover"].stream = Stream(game=7, at=1, who="ada", most=2)
    start_response("200 OK", [("Content-Length", "9")])
    return [b"data: 1\n\n"]


@asynccontextmanager
async def listening(application, path="/known/events"):
    scope = {"type": "http", "http_version": "1.1", "method": "GET", "path": path, "query_string": b"", "headers": []}
    incoming, sent = asyncio.Queue(), asyncio.Queue()
    incoming.put_nowait({"type": "http.request"})
    serving = asyncio.create_task(application(scope, incoming.get, sent.put))

    async def next_event():
        while (body := (await asyncio.wait_for(sent.get(), 20))["body"]) == b"data: 1\n\n":
            pass
        return body

    yield await asyncio.wait_for(sent.get(), 20), next_event
    incoming.put_nowait({"type": "http.disconnect"})
    await serving


def test_streams_share_one_watcher_are_limited_and_are_let_go(monkeypatch):
    stored, asked = {7: 1}, []
    monkeypatch.setattr(streams, "LOOK_SECONDS", 0.001)
    monkeypatch.setattr(streams, "_read_versions", lambda games: asked.append(games) or list(stored.items()))

    async def run():
        application = front.Front(view)
        async with listening(application) as (start, first), listening(application) as (_, second):
            assert start["headers"] == []
            stored[7] = 2
            assert [await first(), await second()] == [b"data: 2\n\n"] * 2
            async with listening(application) as (third, _), listening(application, "/other/events") as (other, _):
                assert (third["status"], other["headers"]) == (429, [(b"content-length", b"9")])
        async with listening(application) as (again, _):
            assert again["status"] == 200
        await asyncio.wait_for(asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}), 20)

    asyncio.run(run())
    assert set(asked) == {(7,)}


def test_each_web_process_counts_its_own_open_streams(monkeypatch):
    monkeypatch.setattr(streams, "_read_versions", lambda games: [])

    async def run():
        full, other = front.Front(view), front.Front(view)
        async with listening(full), listening(full), listening(other) as (start, _):
            return start["status"]

    assert asyncio.run(run()) == 200


@asynccontextmanager
async def started(application):
    """Takes the application through ASGI's startup and shutdown."""
    incoming, sent = asyncio.Queue(), asyncio.Queue()
    incoming.put_nowait({"type": "lifespan.startup"})
    lifespan = asyncio.create_task(application({"type": "lifespan"}, incoming.get, sent.put))
    await sent.get()
    yield
    incoming.put_nowait({"type": "lifespan.shutdown"})
    await lifespan


@pytest.fixture
def heard_by_the_server():
    heard = []
    earlier = signal.signal(signal.SIGTERM, lambda number, _: heard.append(number))
    yield heard
    signal.signal(signal.SIGTERM, earlier)


def test_sigterm_ends_a_stream(monkeypatch, heard_by_the_server):
    monkeypatch.setattr(streams, "_read_versions", lambda games: [])

    async def run():
        application = front.Front(view)
        async with started(application), listening(application) as (_, next_event):
            signal.raise_signal(signal.SIGTERM)
            return await next_event()

    assert asyncio.run(run()) == b""


def test_the_server_still_hears_sigterm(heard_by_the_server):
    async def run():
        async with started(front.Front(view)):
            signal.raise_signal(signal.SIGTERM)

    asyncio.run(run())
    assert heard_by_the_server == [signal.SIGTERM]


def test_shutting_down_waits_for_a_request_that_is_still_on_its_thread():
    entered, released = threading.Event(), threading.Event()

    def slow_view(*request):
        entered.set()
        released.wait()
        return view(*request)

    async def ask(application):
        async with listening(application, "/other/"):
            pass

    async def run():
        application = front.Front(slow_view)
        async with started(application):
            asking = asyncio.create_task(ask(application))
            await asyncio.to_thread(entered.wait)
            asyncio.get_running_loop().call_later(0.1, released.set)
        waited = released.is_set()
        await asking
        return waited

    assert asyncio.run(run())


@pytest.mark.django_db
def test_the_watcher_reads_actions_and_other_changes_in_one_query(django_assert_num_queries):
    games = [Game.objects.create(kind="live", version=version, changes=3) for version in (0, 5, 9)]
    with django_assert_num_queries(1):
        assert sorted(streams._read_versions((games[0].pk, games[1].pk))) == [(games[0].pk, 3), (games[1].pk, 8)]

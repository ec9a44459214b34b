"""The front's event streams in this process, with the database's answers played by the test."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from dicesite.serving import front, streams
from games.five_dice.models import Game


def view(environment, start_response):
    if "known" in environment["PATH_INFO"]:
        environment["asgi.scope"]["watching"].update(game=7, at=1, who="ada", most=2)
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

    yield await sent.get(), next_event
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


@pytest.mark.django_db
def test_the_watcher_reads_actions_and_other_changes_in_one_query(django_assert_num_queries):
    games = [Game.objects.create(live=True, seating=[], version=version, changes=3) for version in (0, 5, 9)]
    with django_assert_num_queries(1):
        assert sorted(streams._read_versions((games[0].pk, games[1].pk))) == [(games[0].pk, 3), (games[1].pk, 8)]

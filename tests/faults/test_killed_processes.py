"""Faults on one machine: SQLite and the queue of files."""

import sqlite3
from contextlib import closing, suppress

import httpx
import psutil
import pytest

from tests.live_site import LiveSite, eventually
from tests.visitor import Visitor


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    parts = ["--only=web", "--only=workers"]
    with LiveSite(tmp_path_factory.mktemp("faults"), *parts, DJANGO_SETTINGS_MODULE="tests.faults.stalling") as site:
        yield site


@pytest.fixture
def stalled(site):
    """An author whose draft a worker is in the middle of solving. Gives that process too."""
    stall, solves, author = site.folder / "data/stall", site.folder / "data/solves", Visitor(site)
    solves.write_text("")
    stall.touch()
    draft = author.draft("S . . F")
    yield author, draft, psutil.Process(int(eventually(solves.read_text))), stall.unlink
    stall.unlink(missing_ok=True)


@pytest.mark.parametrize("victim", ["child", "worker"])
def test_a_solve_survives_the_death_of_its_process(stalled, victim):
    author, draft, child, release = stalled
    for process in [child.parent(), child] if victim == "worker" else [child]:
        process.kill()
    release()
    assert author.wait_for_par(draft) == 3


def test_a_solve_past_its_time_limit_fails_says_so_and_can_be_retried(site, stalled):
    author, draft, _, release = stalled
    eventually(lambda: "The solver failed" in author.panel(draft))
    assert "SoftTimeLimitExceeded" in eventually(site.log.read_text)
    release()
    author.post(f"{draft}retry/")
    assert author.wait_for_par(draft) == 3


def test_a_task_delivered_twice_solves_once(site):
    author, queue = Visitor(site), site.folder / "data/queue"
    site.wait_for_workers()
    workers = site.processes("--queues=par")
    (site.folder / "data/solves").write_text("")
    for worker in workers:
        worker.suspend()
    draft = author.draft("S . . . F")
    for message in list(queue.glob("*.par.msg")):
        message.with_name(f"again{message.name}").write_bytes(message.read_bytes())
    assert len(list(queue.glob("*.par.msg"))) >= 2
    for worker in workers:
        worker.resume()
    assert author.wait_for_par(draft) == 4
    eventually(lambda: not list(queue.glob("*.par.msg")))
    assert len((site.folder / "data/solves").read_text().split()) == 1


def test_the_web_server_killed_during_play_comes_back_with_every_acknowledged_move(site):
    player = Visitor(site)
    game = player.start_game()
    assert player.move(game, version=0, do="roll").is_success
    assert player.move("/path/1/", route="NE").is_success
    [master] = [each for each in site.processes("granian") if each.ppid() == site.process.pid]
    for process in [*master.children(), master]:
        process.kill()

    def back():
        with suppress(httpx.TransportError):
            return player.get("/healthz").is_success

    eventually(back)
    assert (player.field(game, "version"), player.field("/path/1/", "route")) == ("1", "NE")
    assert "The web server stopped" in site.log.read_text()


def test_a_write_that_fails_is_reported_as_not_saved(site):
    player = Visitor(site)
    player.move("/path/1/", route="N")
    with closing(sqlite3.connect(site.folder / "data/dicesite.sqlite3", isolation_level=None)) as database:
        database.execute("CREATE TRIGGER broken BEFORE UPDATE ON dice_path_progress BEGIN SELECT * FROM gone; END")
        reply = player.move("/path/1/", route="NE")
        database.execute("DROP TRIGGER broken")
    assert (reply.status_code, "not saved" in reply.text, player.field("/path/1/", "route")) == (503, True, "N")
    assert "The database failed" in site.log.read_text()
    assert player.move("/path/1/", route="NE").is_success

"""Faults on one machine: SQLite and the queue of files."""

import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import httpx
import psutil
import pytest

from tests.live_site import LiveSite, eventually
from tests.visitor import PASSWORD, Visitor


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    parts = ["--only=web", "--only=workers"]
    settings = {"DJANGO_SETTINGS_MODULE": "tests.faults.stalling", "WEB_CONCURRENCY": "1"}
    # It accepts connections and says nothing, as a mail server that hangs.
    with socket.create_server(("127.0.0.1", 0)) as mail:
        settings["EMAIL_URL"] = f"smtp://127.0.0.1:{mail.getsockname()[1]}"
        with LiveSite(tmp_path_factory.mktemp("faults"), *parts, **settings) as site:
            site.mail = mail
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


def half_sent_post(site):
    connection = socket.create_connection(("127.0.0.1", site.port), timeout=30)
    connection.sendall(b"POST /editor/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000\r\n\r\ntext=")
    return connection


def test_stalled_uploads_hold_nobody_up_and_time_out(site):
    with ExitStack() as stack:
        uploads = [stack.enter_context(half_sent_post(site)) for _ in range(50)]
        assert Visitor(site).move("/path/1/", route="N").is_success
        assert {upload.recv(12) for upload in uploads} == {b"HTTP/1.1 408"}


def test_play_goes_on_while_sign_ups_hints_and_mail_all_hang(site):
    def sign_up(number, **more):
        return Visitor(site).post("/accounts/signup/", username=f"Pupil {number}", password1=PASSWORD, **more)

    stall, player = site.folder / "data/stall", Visitor(site)
    with ThreadPoolExecutor(20) as pool:
        assert sign_up(0, email="a@example.org").status_code == 302
        with site.mail.accept()[0]:
            stall.touch()
            try:
                slow = [pool.submit(sign_up, number) for number in range(1, 7)]
                slow += [pool.submit(Visitor(site).move, "/path/1/", route="", button="hint") for _ in range(6)]
                assert [player.move("/path/1/", route="N").status_code for _ in range(10)] == [204] * 10
                assert not any(each.done() for each in slow)
            finally:
                stall.unlink()
    assert [each.result().status_code for each in slow] == [302] * 6 + [204] * 6


def test_web_concurrency_sets_the_number_of_web_processes(site):
    assert "--workers=1" in site.processes("granian")[0].cmdline()


def test_another_programs_cookie_that_is_not_ascii_is_ignored(site):
    player = Visitor(site)
    player.move("/path/1/", route="NE")
    cookies = "; ".join(["other=Zoë", *map("=".join, player.cookies.items())]).encode()
    assert (
        'name="route" value="NE"' in httpx.get(f"{site.url}/path/1/", headers={"Cookie": cookies}, trust_env=False).text
    )


def test_a_body_is_measured_as_it_arrives(site):
    form = {
        "Content-Type": "application/x-www-form-urlencoded",
        "Cookie": f"csrftoken={'a' * 32}",
        "X-CSRFToken": "a" * 32,
    }
    for body, status in [(b"text=S.F", 302), (b"." * (2**20 + 1), 413)]:
        assert (
            httpx.post(f"{site.url}/editor/", content=iter([body]), headers=form, trust_env=False).status_code == status
        )


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
def test_when_no_file_can_grow_reading_works_writing_says_so_and_health_says_why(site):
    account = Visitor(site).sign_up()
    [key] = [value for name, value in account.cookies.items() if "session" in name]
    site.python(f"from games.players.sessions import *; s = SessionStore('{key}'); s['last_seen'] = ''; s.save()")
    web = site.processes("granian")
    for process in web:
        process.rlimit(psutil.RLIMIT_FSIZE, (0, psutil.RLIM_INFINITY))
    try:
        assert account.get("/").status_code == 200
        writes = [account.move("/path/1/", route="N"), Visitor(site).sign_in(account.name)]
        assert [reply.status_code for reply in writes] == [503, 503]
        assert site.health()["database"] == "unwritable"
    finally:
        for process in web:
            process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
    assert account.move("/path/1/", route="N").is_success

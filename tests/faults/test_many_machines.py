"""Two web servers and two sets of workers that share only PostgreSQL, Redis and the secret key."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import cycle

import httpx
import psutil
import psycopg
import pytest

from dicesite.serving.lanes import THREADS
from tests.live_site import LiveSite
from tests.moves import best_route
from tests.services import site_database
from tests.visitor import Visitor


@pytest.fixture(scope="module")
def shared(postgres, redis):
    return {"DATABASE_URL": site_database(postgres.url), "REDIS_URL": redis.url, "SECRET_KEY": "shared by all"}


@pytest.fixture(scope="module")
def sites(tmp_path_factory, shared):
    machines = [LiveSite(tmp_path_factory.mktemp("machine"), "--only=web", "--only=workers", **shared) for _ in "ab"]
    with ExitStack() as stack, ThreadPoolExecutor() as together:
        list(together.map(stack.enter_context, machines))
        machines[0].wait_for_workers()
        yield machines


def test_a_player_alternates_between_two_web_servers(sites):
    player, turns = Visitor(sites[0]), cycle(sites)

    def elsewhere():
        player.site = next(turns)
        return player

    for rolls in range(1, len(best_route(1)) + 1):
        assert elsewhere().move("/path/1/", route=best_route(1)[:rolls]).is_success
    game = elsewhere().sign_up().start_game()
    for version, do in enumerate(["roll", "roll", "any"]):
        assert elsewhere().move(game, version=version, do=do).is_success
    draft = elsewhere().draft("S . * . F")
    assert elsewhere().wait_for_par(draft) == 4
    board = elsewhere().post(f"{draft}publish/", layout="S . * . F").headers["Location"]
    assert (elsewhere().get(board).status_code, elsewhere().get("/path/2/").status_code) == (200, 200)
    statuses = [elsewhere().post(f"{board}report/", reason="Dull").status_code for _ in range(21)]
    assert statuses[:10] == [302] * 10
    assert statuses[10:] == [429] * 11  # counting apart, the servers would refuse just one


def test_a_process_with_another_key_gets_a_clear_error(sites, shared, tmp_path):
    done = LiveSite(tmp_path, **shared | {"SECRET_KEY": "another"}).run("serve", "--only=workers", timeout=60)
    assert (done.returncode, "different SECRET_KEY" in done.stderr, "Traceback" in done.stderr) == (2, True, False)


@pytest.mark.parametrize("fault", ["stopped", "frozen"])
def test_play_goes_on_without_redis_and_waiting_solves_finish_afterwards(sites, redis, fault):
    name, player = Visitor(sites[0]).sign_up().name, Visitor(sites[0])
    redis.stop() if fault == "stopped" else redis.process.send_signal(signal.SIGSTOP)
    try:
        assert player.sign_in(name).status_code == 302
        assert player.move("/path/1/", route=best_route(1)).is_success
        draft = player.draft("S . F")
        assert player.move(f"{draft}save/", layout="S . . F", version=1).is_success
        assert (sites[0].health()["status"], sites[0].health()["broker"]) == ("degraded", "unreachable")
        assert "The broker does not answer" in sites[0].log.read_text()
    finally:
        redis.start() if fault == "stopped" else redis.process.send_signal(signal.SIGCONT)
    assert player.wait_for_par(draft) == 3


def test_a_solve_whose_message_was_emptied_out_of_redis_still_finishes(sites, redis):
    author, workers = Visitor(sites[1]), [worker for site in sites for worker in site.processes("--queues=par")]
    for worker in workers:
        worker.suspend()
    redis.ask("CLIENT", "KILL", "TYPE", "normal")  # or a worker's waiting read would take the message
    draft = author.draft("S . . F")
    assert redis.ask("LLEN", "par")
    redis.ask("FLUSHALL")
    for worker in workers:
        worker.resume()
    assert author.wait_for_par(draft) == 3


def test_a_restart_of_postgresql_loses_nothing_acknowledged(sites, postgres):
    player = Visitor(sites[0])
    assert player.move("/path/1/", route="NE").is_success
    postgres.stop()
    try:
        refused, health = player.move("/path/1/", route="NEE"), player.get("/healthz")
        assert (refused.status_code, "not saved" in refused.text) == (503, True)
        assert (health.status_code, health.json()["database"]) == (503, "unreachable")
        assert "Try again in a moment" in player.get("/").text
    finally:
        postgres.start()
    assert player.field("/path/1/", "route") == "NE"
    assert player.wait_for_par(player.draft("S . F")) == 2
    sites[0].wait_for_workers()


def test_a_read_only_postgresql_is_reported_and_play_resumes_when_it_writes_again(sites, shared, postgres):
    player, name = Visitor(sites[0]), shared["DATABASE_URL"].rpartition("/")[2]
    assert player.move("/path/1/", route="N").is_success
    with psycopg.connect(postgres.url, autocommit=True) as server:
        server.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        server.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name])
        refused, health = player.move("/path/1/", route="NE"), player.get("/healthz")
        server.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
    assert (refused.status_code, "not saved" in refused.text) == (503, True)
    assert (health.status_code, health.json()["database"]) == (503, "read-only")
    assert player.move("/path/1/", route="NE").is_success
    assert player.wait_for_par(player.draft("S . F")) == 2


def test_the_health_check_reports_a_frozen_postgresql_without_waiting_for_it(sites, postgres):
    server = [psutil.Process(postgres.process.pid), *psutil.Process(postgres.process.pid).children()]
    for process in server:
        with suppress(psutil.NoSuchProcess):
            process.suspend()
    try:
        with ThreadPoolExecutor(6) as pool:
            for _ in range(6):
                pool.submit(httpx.get, f"{sites[0].url}/", trust_env=False, timeout=0.5)
        assert "did not answer in time" in sites[0].health()["cause"]
    finally:
        for process in server:
            with suppress(psutil.NoSuchProcess):
                process.resume()
    sites[0].wait_for_workers()


def test_a_web_process_keeps_one_connection_for_each_of_its_fixed_threads(sites, shared, postgres):
    def burst(_):
        return [Visitor(sites[0]).get(address).status_code for address in ("/", "/sitemap.xml")]

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(burst, range(32))) == [[200, 200]] * 32
    for process in sites[0].processes("granian"):
        to_postgres = [each for each in process.net_connections() if each.raddr and each.raddr.port == postgres.port]
        assert len(to_postgres) <= sum(THREADS.values())

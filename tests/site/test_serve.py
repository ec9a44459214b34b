import signal
import sqlite3
import stat
from contextlib import closing

import pytest

from tests.live_site import LiveSite, eventually, is_running

pytestmark = [pytest.mark.slow, pytest.mark.served]


def test_reports_its_address_and_a_healthy_broker_and_workers(site):
    eventually(lambda: site.health()["status"] == "ok")
    assert site.health()["scheduler"] == "ok"
    assert f"running at {site.url}/" in site.log.read_text()
    assert site.health()["workers"] == {"par": "ok", "slow": "ok"}


def test_workers_give_way_to_the_web_server(site):
    site.wait_for_workers()
    [web] = {process.nice() for process in site.processes("granian")}
    assert min(worker.nice() for worker in site.processes("--queues=")) > web


def test_a_busy_port_is_explained(site):
    done = site.run("serve", "--port", site.port)
    assert done.returncode == 2
    assert done.stderr.startswith(f"Port {site.port} is already in use")


def test_only_its_owner_can_read_the_secret_key(site):
    assert stat.S_IMODE((site.folder / "data/secret-key").stat().st_mode) == 0o600


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("stopping")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_leaves_no_process_behind(folder, how):
    with LiveSite(folder) as site:
        eventually(lambda: len(site.processes("celery")) == 4)
        processes = site.processes()
        site.process.send_signal(how)
        assert site.process.wait(30) == (-how if how == signal.SIGKILL else 0)
        eventually(lambda: not any(map(is_running, processes)), 5)
        assert "Traceback" not in site.log.read_text()


def test_the_scheduler_can_run_by_itself(tmp_path):
    with LiveSite(tmp_path, "--only=web", "--only=scheduler") as site:
        eventually(lambda: site.health()["scheduler"] == "ok")
        assert site.health()["workers"] == {"par": "silent", "slow": "silent"}


def test_the_scheduler_comes_back_with_its_worker(tmp_path):
    def last_beat():
        with closing(sqlite3.connect(tmp_path / "data/dicesite.sqlite3")) as database:
            return database.execute("SELECT at FROM editor_heartbeat WHERE queue = 'scheduler'").fetchone()

    with LiveSite(tmp_path, "--only=workers", "--only=scheduler") as site:
        eventually(last_beat)
        for process in site.processes("--queues=slow"):
            process.kill()
        before = last_beat()
        eventually(lambda: last_beat() != before)

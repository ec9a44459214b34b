import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from dicesite.serving.lanes import THREADS
from tests.deployment.servers import PgBouncer
from tests.live_site import ROOT, LiveSite
from tests.moves import best_route
from tests.services import new_database
from tests.visitor import PASSWORD, Visitor


def connections_for(part):
    """As docs/deploying.md gives them."""
    return int(re.search(rf"^\| {part}[^|]*\| (\d+)", (ROOT / "docs/deploying.md").read_text(), re.MULTILINE)[1])


SESSION_POOL = sum(
    map(
        connections_for,
        ["each web process", "each set of workers", "each set of workers", "the scheduler", "a command"],
    )
)


def test_the_docs_count_every_connection_of_a_web_process():
    stream_watcher, fresh_one_for_the_health_check = 1, 1
    assert (
        connections_for("each web process") == sum(THREADS.values()) + stream_watcher + fresh_one_for_the_health_check
    )


@pytest.mark.parametrize(
    ("mode", "pool_size", "option"), [("transaction", 2, "?pgbouncer=true"), ("session", SESSION_POOL, "")]
)
def test_machines_start_together_and_serve_behind_pgbouncer(postgres, redis, tmp_path, mode, pool_size, option):
    with PgBouncer(postgres, mode, pool_size) as pooler, ExitStack() as stack, ThreadPoolExecutor() as together:
        database = pooler.before(new_database(postgres.url)) + option
        shared = {"DATABASE_URL": database, "REDIS_URL": redis.url, "SECRET_KEY": "shared", "WEB_CONCURRENCY": "1"}
        # Collecting static files would hold a web server back, so the others are the ones that race to migrate.
        parts = ["web", "workers", "scheduler", "workers"]
        machines = [LiveSite(tmp_path / str(number), f"--only={part}", **shared) for number, part in enumerate(parts)]
        site, *_ = together.map(stack.enter_context, machines)

        def play(number):
            player, address = Visitor(site), f"p{number}@example.org"
            for rolls in range(1, len(best_route(1)) + 1):
                assert player.move("/path/1/", route=best_route(1)[:rolls]).is_success
            assert player.post(
                "/accounts/signup/", username=f"p{number}", password1=PASSWORD, email=address
            ).is_redirect
            assert Visitor(site).sign_in(address).is_redirect
            return player.wait_for_par(player.draft("S . . F"))

        assert list(together.map(play, range(4))) == [3] * 4
        assert site.run("backup", "site.jsonl.gz").returncode == 0
        assert "Players: 4" in site.run("restore", "--replace", "site.jsonl.gz").stdout
        assert not re.findall("ERROR.*", "".join(machine.log.read_text() for machine in machines))


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_in_utf8_is_refused_by_name(postgres, tmp_path, encoding):
    database = new_database(postgres.url, f"ENCODING '{encoding}' TEMPLATE template0")
    done = LiveSite(tmp_path, DATABASE_URL=database).run("serve", "--only=workers", timeout=60)
    assert (done.returncode, encoding in done.stderr, "Traceback" in done.stderr) == (2, True, False)

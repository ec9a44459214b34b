from tests.live_site import LiveSite, eventually
from tests.visitor import Visitor


def test_spawned_workers_have_their_heartbeats_and_sweep_up_a_lost_job(tmp_path):
    with LiveSite(tmp_path, "--only=web", DJANGO_SETTINGS_MODULE="tests.deployment.spawning") as site:
        author = Visitor(site)
        draft = author.draft("S . . F")
        [message] = (tmp_path / "data/queue").glob("*.par.msg")
        message.unlink()
        with LiveSite(tmp_path / "workers", "--only=workers", **site.environment) as workers:
            eventually(lambda: len(workers.processes("spawn_main")) == 2)
            site.wait_for_workers()
            assert author.wait_for_par(draft) == 3

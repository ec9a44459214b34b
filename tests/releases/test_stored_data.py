import gzip
import json
from pathlib import Path

import pytest

from tests.live_site import LiveSite
from tests.releases.record import EVERYTHING, KEY, RENEW
from tests.services import site_database
from tests.visitor import Visitor

pytestmark = pytest.mark.slow
RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/facts.json.gz"))


def holds(stored, opened):
    """Whether all that was stored is there. A later release may add to it."""
    if isinstance(stored, dict):
        return all(key in opened and holds(value, opened[key]) for key, value in stored.items())
    if isinstance(stored, list) and stored and isinstance(stored[0], dict):
        return len(stored) <= len(opened) and all(any(holds(each, other) for other in opened) for each in stored)
    return stored == opened


def check_whole(site, release):
    facts = json.loads(gzip.decompress((release / "facts.json.gz").read_bytes()))
    assert holds(facts["players"], json.loads(site.python(RENEW + EVERYTHING)))
    guest = Visitor(site, facts["guest"])
    assert guest.field("/path/1/", "route") == "NE"
    assert guest.move(facts["game"], version=1, do="any").is_success
    assert "There is no flag" in guest.panel(facts["draft"])
    pages = facts.get("pages", {})
    assert [address for address, words in pages.items() if words not in guest.get(address).text] == []
    assert Visitor(site).sign_in(facts["account"]).status_code == 302
    assert "Café" in Visitor(site).sign_up().get("/boards/").text


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_its_sqlite_file_opens_whole_and_moves_to_postgresql_while_both_sites_run(release, tmp_path, postgres):
    old = LiveSite(tmp_path / "old", "--only=web", SECRET_KEY=KEY)
    new = LiveSite(tmp_path / "new", "--only=web", DATABASE_URL=site_database(postgres.url))
    (old.folder / "data").mkdir()
    (old.folder / "data/dicesite.sqlite3").write_bytes(gzip.decompress((release / "dicesite.sqlite3.gz").read_bytes()))
    with old, new:
        old.python(RENEW)
        assert old.run("backup", tmp_path / "moved.gz").returncode == 0
        assert new.run("restore", tmp_path / "moved.gz").returncode == 0
        check_whole(old, release)
        check_whole(new, release)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_its_backup_restores_whole_but_never_over_a_site_unasked(release, tmp_path):
    backup = release / "backup.jsonl.gz"
    with LiveSite(tmp_path, "--only=web") as site:
        player = Visitor(site)
        player.move("/path/1/", route="N")
        refused = site.run("restore", backup)
        assert (refused.returncode, "--replace" in refused.stderr, player.field("/path/1/", "route")) == (2, True, "N")
        assert site.run("restore", backup, "--replace").returncode == 0
        assert player.field("/path/1/", "route") == ""
        check_whole(site, release)


def test_there_is_a_release_to_open_and_a_loss_would_be_noticed():
    assert RELEASES
    assert not holds({"games": [{"score": 1}, {"score": 2}]}, {"games": [{"score": 1}, {"score": 3}]})

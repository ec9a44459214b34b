import gzip
import json

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db.backends.base.base import BaseDatabaseWrapper

from dicesite.backups import rows
from editor.sets.services.shipped import load_shipped_sets
from games.players.models import Player
from tests.moves import finish, make_set, publish, win
from tests.sets.classroom import at, join, open_group


@pytest.fixture
def backup(transactional_db, twelve, ada, tmp_path, monkeypatch):
    # Django's test case would refuse the scratch database that a restore opens.
    monkeypatch.setattr(BaseDatabaseWrapper, "ensure_connection", lambda it: it.connection or it.connect())
    monkeypatch.setattr(rows, "_BATCH", 5)
    load_shipped_sets()
    finish(ada, 1)
    group = open_group(ada, make_set(ada, [board := publish(ada, "S . F")]))
    win(join(group, "Sam"), board)
    ada.post(at(group, "close/"))
    ada.get("/")
    call_command("backup", tmp_path / "site.gz")
    return tmp_path / "site.gz"


def everything():
    return list(rows.dump(apps, "default"))


def test_a_restore_brings_back_every_row_exactly(backup, ada, bob):
    Player.objects.filter(pk=ada.player.pk).update(name="Changed")
    call_command("restore", backup, "--replace")
    call_command("backup", backup.with_name("again.gz"))
    assert gzip.decompress(backup.with_name("again.gz").read_bytes()) == gzip.decompress(backup.read_bytes())
    assert (backup.stat().st_mode & 0o777, ada.get("/path/2/").status_code) == (0o600, 200)


@pytest.mark.slow
def test_nothing_is_overwritten_unasked_and_a_bad_file_changes_nothing(backup):
    before, whole = everything(), backup.read_bytes()
    header, *lines = gzip.decompress(whole).splitlines()
    later = json.loads(header) | {"migrations": [["players", "9999_later"]]}
    for arguments, cause in [
        (["backup", backup], "exists already"),
        (["backup", backup.parent / "no/folder.gz"], "Cannot write"),
        (["restore", backup], "has players already"),
        (["restore", backup.parent / "missing.gz"], "Cannot read"),
    ]:
        with pytest.raises(CommandError, match=cause):
            call_command(*arguments)
    for content, cause in [
        (whole[:-20], "damaged"),
        (b"plain text", "not a dicesite backup"),
        (gzip.compress(b"[]"), "not a dicesite backup"),
        (gzip.compress(b'{"dicesite_backup": 2}'), "later version"),
        (gzip.compress(json.dumps(later).encode()), "later version"),
        (gzip.compress(b"\n".join([header, *lines, lines[-1]])), "damaged"),
    ]:
        backup.write_bytes(content)
        with pytest.raises(CommandError, match=cause):
            call_command("restore", backup, "--replace")
    assert everything() == before

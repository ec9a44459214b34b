import gzip
import io
import json
import sys

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.recorder import MigrationRecorder

from dicesite.backups import rows
from editor.sets.shipped import load_shipped_sets
from games.news.models import Notice
from games.players.models import Player
from tests.groups.classroom import at, join, open_group
from tests.moves import finish, make_set, publish, win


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
    Notice.objects.update(alert_due=None)  # a restore drops the alerts that are due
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


def test_a_dash_sends_the_backup_and_nothing_else_to_standard_output(backup, capsysbinary):
    capsysbinary.readouterr()
    call_command("backup", "-")
    assert gzip.decompress(capsysbinary.readouterr().out) == gzip.decompress(backup.read_bytes())


def test_a_dash_makes_no_file_and_a_path_to_a_dash_does(backup, monkeypatch, capsysbinary):
    monkeypatch.chdir(backup.parent)
    call_command("backup", "-")
    assert list(backup.parent.iterdir()) == [backup]
    call_command("backup", "./-")
    assert backup.with_name("-").exists()


def test_the_report_of_a_backup_to_standard_output_goes_to_standard_error(backup, capsysbinary):
    capsysbinary.readouterr()
    call_command("backup", "-", "--json")
    sent, report = capsysbinary.readouterr()
    assert json.loads(report) == {"file": "-", "bytes": len(sent)}


def test_a_backup_that_fails_halfway_sends_nothing(backup, monkeypatch, capsysbinary):
    def dump(*_):
        yield {"model": "players.player", "fields": ["id"]}
        raise OperationalError("the connection is lost")

    monkeypatch.setattr(rows, "dump", dump)
    capsysbinary.readouterr()
    with pytest.raises(SystemExit, match="2"):
        call_command("backup", "-")
    assert capsysbinary.readouterr().out == b""


@pytest.mark.slow
def test_a_dash_restores_from_standard_input(backup, ada, monkeypatch):
    before = everything()
    Player.objects.filter(pk=ada.player.pk).update(name="Changed")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(backup.read_bytes())))
    call_command("restore", "-", "--replace")
    assert everything() == before


def test_empty_standard_input_is_not_a_backup(backup, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
    with pytest.raises(CommandError, match="The input is not a dicesite backup"):
        call_command("restore", "-", "--replace")


@pytest.mark.parametrize(("command", "stream"), [("backup", "stdout"), ("restore", "stdin")])
def test_a_dash_is_refused_at_a_terminal(monkeypatch, command, stream):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, stream, terminal)
    with pytest.raises(CommandError, match="a file or a pipe"):
        call_command(command, "-")


def test_replacing_a_link_writes_the_file_that_it_names(backup):
    link = backup.with_name("latest.gz")
    link.symlink_to(backup)
    backup.write_bytes(b"stale")
    call_command("backup", link, "--replace")
    assert b"dicesite_backup" in gzip.decompress(backup.read_bytes())


@pytest.mark.slow
def test_nothing_is_restored_into_a_database_of_a_later_release(backup, request):
    later = MigrationRecorder.Migration.objects.create(app="five_dice", name="9999_later")
    request.addfinalizer(later.delete)
    with pytest.raises(CommandError, match="migrated by a later version"):
        call_command("restore", backup, "--replace")

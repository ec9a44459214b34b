"""A database that a later release has migrated."""

import pytest
from django.core.management import CommandError, call_command
from django.db.migrations.recorder import MigrationRecorder

from dicesite.management.commands import serve


@pytest.mark.parametrize("app", ["five_dice", "a_new_app"])
@pytest.mark.parametrize(
    "command",
    [
        "serve --only=workers",
        "backup site.jsonl.gz",
        "rebuild_tables",
        "adopt_key",
        "createsuperuser --noinput --username=Olive",
        "changepassword Olive",
    ],
)
def test_a_command_exits_2_and_names_the_migration(db, tmp_path, monkeypatch, command, app):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(serve, "take_over", lambda *_: pytest.fail("The site was started."))
    MigrationRecorder.Migration.objects.create(app=app, name="9999_later")
    with pytest.raises(CommandError, match=f"later version of dicesite: it has {app}.9999_later") as refusal:
        call_command(*command.split())
    assert refusal.value.returncode == 2

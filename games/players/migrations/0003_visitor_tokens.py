import hashlib
from typing import Any

import django.utils.timezone
from django.db import migrations, models

import games.players.models.session


def make_tokens_of_session_keys(apps: Any, schema_editor: Any) -> None:
    """Each browser's cookie goes on opening its session, which is now found by a hash."""
    database = schema_editor.connection.alias
    sessions = apps.get_model("players", "Session").objects.using(database)
    keys = list(sessions.values_list("pk", flat=True))
    for start in range(0, len(keys), 500):
        batch = sessions.filter(pk__in=keys[start : start + 500])
        rows = list(batch)
        batch.delete()
        for row in rows:
            row.pk = hashlib.sha256(row.pk.encode()).hexdigest()
        sessions.bulk_create(rows)


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0002_suspended"),
    ]

    operations = [
        migrations.CreateModel(
            name="Installation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(default=games.players.models.session.new_installation_name, max_length=8)),
            ],
        ),
        migrations.CreateModel(
            name="Press",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("status", models.PositiveSmallIntegerField(default=302)),
                ("location", models.TextField()),
            ],
        ),
        migrations.AlterModelOptions(
            name="session",
            options={},
        ),
        migrations.AddField(
            model_name="player",
            name="former_guests",
            field=models.JSONField(
                default=list, editable=False, verbose_name="numbers of the latest guests who signed in as them"
            ),
        ),
        migrations.AddField(
            model_name="session",
            name="replaced_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="session",
            name="expire_date",
            field=models.DateTimeField(db_index=True),
        ),
        migrations.AlterField(
            model_name="session",
            name="session_data",
            field=models.TextField(),
        ),
        migrations.AlterField(
            model_name="session",
            name="session_key",
            field=models.CharField(max_length=64, primary_key=True, serialize=False, verbose_name="hash of the token"),
        ),
        migrations.RunPython(make_tokens_of_session_keys),
    ]

import django.db.models.deletion
from django.db import migrations, models

import editor.groups.codes


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0003_fill_lessons_and_codes"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="group",
            name="kept_boards",
        ),
        migrations.AddField(
            model_name="member",
            name="moved_from",
            field=models.BigIntegerField(
                db_index=True, null=True, verbose_name="number of the guest whom its code last took it from"
            ),
        ),
        migrations.AlterField(
            model_name="group",
            name="code",
            field=models.CharField(default=editor.groups.codes.new_group_code, max_length=6, unique=True),
        ),
        migrations.AlterField(
            model_name="member",
            name="code",
            field=models.CharField(default=editor.groups.codes.new_personal_code, max_length=10, unique=True),
        ),
        migrations.AlterField(
            model_name="member",
            name="final",
            field=models.JSONField(
                default=list, verbose_name="while frozen, a board's number and an outcome for each board begun"
            ),
        ),
        migrations.CreateModel(
            name="Spell",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("start", models.DateTimeField()),
                ("end", models.DateTimeField()),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="spells", to="groups.member"
                    ),
                ),
            ],
        ),
    ]

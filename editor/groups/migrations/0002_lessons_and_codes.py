import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("groups", "0001_initial"), ("sets", "0005_no_stored_english")]

    operations = [
        migrations.AddField("group", "code", models.CharField(max_length=6, null=True)),
        migrations.AddField(
            "group",
            "hidden_because",
            models.CharField(blank=True, default="", max_length=300, verbose_name="why staff hid it"),
        ),
        migrations.AlterField(
            "group",
            "board_set",
            models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="sets.boardset",
                verbose_name="current set",
            ),
        ),
        migrations.AddField("member", "code", models.CharField(max_length=10, null=True)),
        migrations.AddField(
            "member",
            "told",
            models.DateTimeField(
                null=True, verbose_name="when they were told what the group shows of them from then on"
            ),
        ),
        migrations.AddField(
            "member",
            "is_frozen",
            models.BooleanField(default=False, verbose_name="the group shows nothing that they play now"),
        ),
        migrations.AddField(
            "member",
            "banked",
            models.JSONField(
                default=dict, verbose_name="in a league, the days' results that their player no longer supplies"
            ),
        ),
        migrations.CreateModel(
            name="Lesson",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kept_boards",
                    models.JSONField(
                        default=list, verbose_name="by number, boards that keep their column even if the set loses them"
                    ),
                ),
                (
                    "board_set",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="lessons", to="sets.boardset"
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lessons",
                        to="groups.group",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("group", "board_set"), name="a_set_once_a_group")]
            },
        ),
    ]

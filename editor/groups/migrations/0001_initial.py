import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.players.models.player


class Migration(migrations.Migration):
    """The tables exist already: the app of sets made them."""

    dependencies = [
        ("players", "0005_count_active_days"),
        ("sets", "0004_sets_alone"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Group",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("slug", models.SlugField(default=games.players.models.player.new_slug, unique=True)),
                        ("name", models.CharField(max_length=60)),
                        ("admits", models.BooleanField(default=True, verbose_name="new people may join")),
                        ("created", models.DateTimeField(default=django.utils.timezone.now)),
                        ("closed", models.DateTimeField(blank=True, null=True)),
                        (
                            "kept_boards",
                            models.JSONField(
                                default=list,
                                verbose_name="boards taken out of its set, and once it is closed all of them, by number",
                            ),
                        ),
                        (
                            "board_set",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.PROTECT, related_name="groups", to="sets.boardset"
                            ),
                        ),
                        (
                            "owner",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE, related_name="groups", to="players.player"
                            ),
                        ),
                    ],
                ),
                migrations.CreateModel(
                    name="Member",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("nickname", models.CharField(max_length=30)),
                        (
                            "key",
                            models.TextField(verbose_name="what all the ways of typing the nickname have in common"),
                        ),
                        ("joined", models.DateTimeField(default=django.utils.timezone.now)),
                        (
                            "final",
                            models.JSONField(
                                default=list,
                                verbose_name="a board's number and an outcome, for each board begun when it closed",
                            ),
                        ),
                        (
                            "group",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="members",
                                to="groups.group",
                            ),
                        ),
                        (
                            "player",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="memberships",
                                to="players.player",
                            ),
                        ),
                    ],
                    options={
                        "constraints": [
                            models.UniqueConstraint(fields=("group", "player"), name="once_in_a_group"),
                            models.UniqueConstraint(fields=("group", "key"), name="one_member_a_nickname"),
                        ],
                    },
                ),
            ]
        )
    ]

"""Adds what the next migration fills in."""

import django.db.models.deletion
from django.db import migrations, models

KINDS = [("own", "Own"), ("shared", "Shared"), ("live", "Live"), ("daily", "Daily"), ("challenge", "Challenge")]


class Migration(migrations.Migration):
    dependencies = [
        ("five_dice", "0010_finished_games"),
        # It reads the seats under their old name.
        ("players", "0005_count_active_days"),
    ]

    operations = [
        migrations.RenameModel("GameSeat", "Seat"),
        migrations.RenameField("seat", "score", "total"),
        migrations.RenameField("game", "seats_before", "dice_seat"),
        migrations.AlterField(
            "seat", "game", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="five_dice.game")
        ),
        migrations.AddField(
            "game", "kind", models.CharField(choices=KINDS, default="own", max_length=10), preserve_default=False
        ),
        migrations.AddField("game", "coached", models.BooleanField(default=False)),
        migrations.AddField(
            "seat", "try_for", models.DateField(null=True, verbose_name="the day for which it is its player's one try")
        ),
    ]

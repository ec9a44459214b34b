"""Drops what the seats now hold, and indexes them for a player's pages."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("five_dice", "0012_move_facts_to_seats"),
        ("players", "0005_count_active_days"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="game",
            name="one_try_a_day",
        ),
        migrations.RemoveIndex(
            model_name="game",
            name="unjudged",
        ),
        migrations.RemoveIndex(
            model_name="game",
            name="live_games",
        ),
        migrations.RemoveField(
            model_name="game",
            name="closed_at",
        ),
        migrations.RemoveField(
            model_name="game",
            name="coached_at",
        ),
        migrations.RemoveField(
            model_name="game",
            name="decisions",
        ),
        migrations.RemoveField(
            model_name="game",
            name="extra_try",
        ),
        migrations.RemoveField(
            model_name="game",
            name="live",
        ),
        migrations.RemoveField(
            model_name="game",
            name="player",
        ),
        migrations.RemoveField(
            model_name="game",
            name="points_lost",
        ),
        migrations.RemoveField(
            model_name="game",
            name="score",
        ),
        migrations.RemoveField(
            model_name="game",
            name="seating",
        ),
        migrations.RemoveField(
            model_name="game",
            name="shared",
        ),
        migrations.RemoveField(
            model_name="game",
            name="totals",
        ),
        migrations.AlterField(
            model_name="game",
            name="dice_seat",
            field=models.PositiveSmallIntegerField(
                db_default=0, default=0, verbose_name="the seat whose dice it replays, from 0"
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="name",
            field=models.CharField(blank=True, max_length=24, verbose_name="a name that someone typed"),
        ),
        migrations.AlterField(
            model_name="seat",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to="players.player",
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="total",
            field=models.PositiveSmallIntegerField(
                null=True, verbose_name="the card's total, once the game is finished"
            ),
        ),
        migrations.AddIndex(
            model_name="drill",
            index=models.Index(
                condition=models.Q(("due__isnull", False)), fields=["player", "due"], name="drills_to_come"
            ),
        ),
        migrations.AddIndex(
            model_name="drill",
            index=models.Index(fields=["player", "answered_at"], name="drills_answered"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(condition=models.Q(("kind", "live")), fields=["state"], name="live_games"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["original"], name="set_against"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("closed_at__isnull", False)), fields=["player", "closed_at"], name="closed_seats"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "total"], name="seats_by_total"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("try_for__isnull", False)), fields=["try_for", "total"], name="tries_on_a_day"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("try_for__isnull", False)), fields=("player", "try_for"), name="one_try_a_day"
            ),
        ),
    ]

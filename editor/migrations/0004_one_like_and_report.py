import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dice_path", "0008_overview_indexes"),
        ("editor", "0003_no_stored_english"),
        ("players", "0005_count_active_days"),
        ("sets", "0003_deleted_sets"),
    ]

    operations = [
        migrations.AddField(
            model_name="like",
            name="board_set",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="liked_by", to="sets.boardset"
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="about",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reports_against",
                to="players.player",
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="board_set",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="reports", to="sets.boardset"
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="name",
            field=models.CharField(blank=True, default="", max_length=150),
        ),
        migrations.AlterField(
            model_name="like",
            name="board",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="dice_path.board"
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="board",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="reports", to="dice_path.board"
            ),
        ),
        migrations.AddIndex(
            model_name="report",
            index=models.Index(condition=models.Q(("settled", False)), fields=["at"], name="open_reports"),
        ),
        migrations.AddConstraint(
            model_name="like",
            constraint=models.UniqueConstraint(fields=("player", "board_set"), name="one_like_of_a_set"),
        ),
        migrations.AddConstraint(
            model_name="like",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("board__isnull", False), ("board_set__isnull", True)),
                    models.Q(("board__isnull", True), ("board_set__isnull", False)),
                    _connector="OR",
                ),
                name="like_of_one_thing",
            ),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(fields=("player", "board_set"), name="one_report_of_a_set"),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(fields=("player", "about"), name="one_report_of_a_player"),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("about__isnull", True), ("board__isnull", False), ("board_set__isnull", True)),
                    models.Q(("about__isnull", True), ("board__isnull", True), ("board_set__isnull", False)),
                    models.Q(("about__isnull", False), ("board__isnull", True), ("board_set__isnull", True)),
                    _connector="OR",
                ),
                name="report_of_one_thing",
            ),
        ),
    ]

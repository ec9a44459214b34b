from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dice_path", "0008_overview_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="board",
            name="shape",
            field=models.CharField(
                blank=True, db_default="", default="", max_length=20, verbose_name="a practice board’s outline"
            ),
        ),
        migrations.AddField(
            model_name="progress",
            name="streak",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AlterField(
            model_name="board",
            name="title",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddIndex(
            model_name="board",
            index=models.Index(condition=models.Q(("number__isnull", False)), fields=["number"], name="board_number"),
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(fields=["player", "rated_at", "id"], name="deals_in_order"),
        ),
        migrations.AddIndex(
            model_name="progress",
            index=models.Index(
                condition=models.Q(("streak__gt", 0)), fields=["player", "streak"], name="longest_streak"
            ),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dice_path", "0007_last_finish"),
        ("players", "0004_active_days"),
    ]

    operations = [
        migrations.AlterField(
            model_name="progress",
            name="first_finish_at",
            field=models.DateTimeField(db_index=True, null=True),
        ),
        migrations.AddIndex(
            model_name="board",
            index=models.Index(fields=["created"], name="board_created"),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("five_dice", "0009_deleted_player"),
        ("players", "0004_active_days"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(condition=models.Q(("state", "finished")), fields=["updated"], name="finished_games"),
        ),
    ]

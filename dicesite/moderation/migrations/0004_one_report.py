from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("moderation", "0003_gather_reports")]

    operations = [
        migrations.RemoveField(model_name="action", name="player_reports"),
        migrations.RemoveField(model_name="action", name="set_reports"),
        migrations.RenameField(model_name="action", old_name="board_reports", new_name="reports"),
        migrations.DeleteModel(name="PlayerReport"),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dice_path", "0006_gallery_by_date"),
    ]

    operations = [
        migrations.AddField(
            model_name="progress",
            name="last_finish",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
    ]

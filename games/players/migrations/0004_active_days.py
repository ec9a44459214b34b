import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0003_visitor_tokens"),
    ]

    operations = [
        migrations.CreateModel(
            name="ActiveDay",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("players", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.AddField(
            model_name="player",
            name="last_active",
            field=models.DateField(
                db_index=True, editable=False, null=True, verbose_name="when they last played or drew"
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="created",
            field=models.DateTimeField(db_index=True, default=django.utils.timezone.now),
        ),
    ]

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0004_codes_required"),
        ("moderation", "0005_reasons_as_codes"),
    ]

    operations = [
        migrations.AddField(
            model_name="action",
            name="group",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="actions_against",
                to="groups.group",
            ),
        ),
    ]

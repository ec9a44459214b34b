import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dice_path", "0011_clues_and_more_pieces"),
        ("editor", "0004_one_like_and_report"),
        ("groups", "0004_codes_required"),
        ("players", "0007_blocks"),
        ("sets", "0005_no_stored_english"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="report",
            name="report_of_one_thing",
        ),
        migrations.AddField(
            model_name="report",
            name="group",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="reports", to="groups.group"
            ),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(fields=("player", "group"), name="one_report_of_a_group"),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("about__isnull", True),
                        ("board__isnull", False),
                        ("board_set__isnull", True),
                        ("group__isnull", True),
                    ),
                    models.Q(
                        ("about__isnull", True),
                        ("board__isnull", True),
                        ("board_set__isnull", False),
                        ("group__isnull", True),
                    ),
                    models.Q(
                        ("about__isnull", True),
                        ("board__isnull", True),
                        ("board_set__isnull", True),
                        ("group__isnull", False),
                    ),
                    models.Q(
                        ("about__isnull", False),
                        ("board__isnull", True),
                        ("board_set__isnull", True),
                        ("group__isnull", True),
                    ),
                    _connector="OR",
                ),
                name="report_of_one_thing",
            ),
        ),
    ]

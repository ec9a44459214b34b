from django.db import migrations


class Migration(migrations.Migration):
    """The tables of groups pass to their own app, whose first migration takes them over."""

    dependencies = [("moderation", "0004_one_report"), ("sets", "0003_deleted_sets")]

    operations = [
        migrations.DeleteModel(name="SetLike"),
        migrations.DeleteModel(name="SetReport"),
        migrations.AlterModelTable(name="Group", table="groups_group"),
        migrations.AlterModelTable(name="Member", table="groups_member"),
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel(name="Member"), migrations.DeleteModel(name="Group")]
        ),
    ]

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def empty_deleted_titles(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A set called "My set" keeps that, since its author may have typed it."""
    sets = apps.get_model("sets", "BoardSet").objects.using(schema_editor.connection.alias)
    sets.filter(deleted=True).update(title="", search_text="")


class Migration(migrations.Migration):
    dependencies = [("sets", "0004_sets_alone")]

    operations = [
        migrations.AlterField(model_name="boardset", name="title", field=models.CharField(blank=True, max_length=60)),
        migrations.RunPython(empty_deleted_titles, migrations.RunPython.noop),
    ]

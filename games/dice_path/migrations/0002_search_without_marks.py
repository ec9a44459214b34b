"""Takes every script's optional marks out of the stored search text."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from games.web.text import searchable


def refresh_search_text(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    boards = apps.get_model("dice_path", "Board").objects.using(schema_editor.connection.alias)
    for pk, stored in list(boards.values_list("pk", "search_text")):
        if (fresh := searchable(stored)) != stored:
            boards.filter(pk=pk).update(search_text=fresh)


class Migration(migrations.Migration):
    dependencies = [("dice_path", "0001_initial")]

    operations = [migrations.RunPython(refresh_search_text)]

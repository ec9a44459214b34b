from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

CODES = {
    "Nothing needed doing.": "#harmless",
    "It is not suitable for this site.": "#work",
    "The name is not suitable for this site.": "#name",
    "The account was used in a way that is not suitable for this site.": "#conduct",
    "No reason is on record.": "#unknown",
}
COLUMNS = {
    "moderation.Action": "reason",
    "dice_path.Board": "hidden_because",
    "sets.BoardSet": "hidden_because",
    "players.Player": "suspended",
}


def code_the_sites_reasons(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for model, column in COLUMNS.items():
        rows = apps.get_model(model).objects.using(schema_editor.connection.alias)
        for sentence, code in CODES.items():
            rows.filter(**{column: sentence}).update(**{column: code})


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0004_one_report"),
        ("dice_path", "0003_hidden_because"),
        ("players", "0002_suspended"),
    ]

    operations = [migrations.RunPython(code_the_sites_reasons, migrations.RunPython.noop)]

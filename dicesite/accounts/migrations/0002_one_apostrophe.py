"""Gives usernames the plain apostrophe, unless another account has that spelling already."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

APOSTROPHES = str.maketrans("’ʼ", "''")


def straighten_apostrophes(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    for pk, username in list(users.filter(username__regex="[’ʼ]").order_by("pk").values_list("pk", "username")):
        key = username.translate(APOSTROPHES)
        if not users.filter(username=key).exists():
            users.filter(pk=pk).update(username=key)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [migrations.RunPython(straighten_apostrophes)]

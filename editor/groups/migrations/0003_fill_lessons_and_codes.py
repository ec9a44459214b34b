import secrets
from collections.abc import Iterator
from typing import Any

from django.db import migrations


def unique_codes(length: int) -> Iterator[str]:
    used = set()
    while True:
        code = "".join(secrets.choice("34679CDFHJKMNPRTWX") for _ in range(length))
        if code not in used:
            used.add(code)
            yield code


def fill(apps: Any, schema_editor: Any) -> None:
    """No stored member has been told that routes are shown, so `told` stays empty."""
    database = schema_editor.connection.alias
    groups, lessons, members = (
        apps.get_model("groups", name).objects.using(database) for name in ("Group", "Lesson", "Member")
    )
    for group, code in zip(groups.all(), unique_codes(6), strict=False):
        groups.filter(pk=group.pk).update(code=code)
        lessons.create(group=group, board_set_id=group.board_set_id, kept_boards=group.kept_boards)
    for number, code in zip(members.values_list("pk", flat=True), unique_codes(10), strict=False):
        members.filter(pk=number).update(code=code)
    members.exclude(group__closed=None).update(is_frozen=True)


class Migration(migrations.Migration):
    dependencies = [("groups", "0002_lessons_and_codes")]

    operations = [migrations.RunPython(fill)]

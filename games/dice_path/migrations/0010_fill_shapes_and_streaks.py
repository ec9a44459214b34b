"""Gives each practice board its shape, and each daily finish the streak that it made."""

from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

DAY = timedelta(days=1)


def fill_shapes(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Until now, the generator's titles were the only record, and each ended with the shape."""
    boards = apps.get_model("dice_path", "Board").objects.using(schema_editor.connection.alias).filter(kind="practice")
    for shape in {title.rpartition(" ")[2] for title in boards.values_list("title", flat=True)}:
        boards.filter(title__endswith=f" {shape}").update(shape=shape)


def fill_streaks(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    progress = apps.get_model("dice_path", "Progress").objects.using(schema_editor.connection.alias)
    finishes = progress.filter(board__kind="daily", first_finish_at__isnull=False).order_by("player", "board__date")
    by_streak: dict[int, list[int]] = {}
    latest, streak = None, 0
    for pk, player, day, began, finished in finishes.values_list(
        "pk", "player", "board__date", "began_at", "first_finish_at"
    ).iterator():
        if began.date() == day and finished.date() <= day + DAY:
            streak = streak + 1 if latest == (player, day - DAY) else 1
            latest = player, day
            by_streak.setdefault(streak, []).append(pk)
    for streak, rows in by_streak.items():
        for first in range(0, len(rows), 500):
            progress.filter(pk__in=rows[first : first + 500]).update(streak=streak)


class Migration(migrations.Migration):
    dependencies = [("dice_path", "0009_shapes_and_streaks")]

    operations = [
        migrations.RunPython(fill_shapes, migrations.RunPython.noop),
        migrations.RunPython(fill_streaks, migrations.RunPython.noop),
    ]

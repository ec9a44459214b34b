from typing import Any

from django.db import migrations, models
from django.utils import timezone


def end_groups_on_deleted_sets(apps: Any, schema_editor: Any) -> None:
    """A deleted set was told only by its title, and its groups stayed open."""
    database = schema_editor.connection.alias
    progress = apps.get_model("dice_path", "Progress").objects.using(database)
    sets = apps.get_model("sets", "BoardSet").objects.using(database)
    sets.filter(author=None, by_site=False, link_only=True, title="Deleted set").update(deleted=True)
    for board_set in sets.filter(deleted=True):
        boards = list(board_set.entries.order_by("position").values_list("board", flat=True))
        for group in board_set.groups.filter(closed=None):
            for member in group.members.all():
                theirs = progress.filter(player=member.player_id, board__in=boards).order_by("board")
                member.final = [list(row) for row in theirs.values_list("board", "stars", "best_rolls", "best_hints")]
                member.save()
            group.closed, group.kept_boards = timezone.now(), boards
            group.save()
        board_set.entries.all().delete()


class Migration(migrations.Migration):
    dependencies = [("sets", "0002_groups"), ("dice_path", "0007_last_finish")]

    operations = [
        migrations.RenameField(model_name="group", old_name="final_boards", new_name="kept_boards"),
        migrations.AlterField(
            model_name="group",
            name="kept_boards",
            field=models.JSONField(
                default=list, verbose_name="boards taken out of its set, and once it is closed all of them, by number"
            ),
        ),
        migrations.AddField(
            model_name="boardset",
            name="deleted",
            field=models.BooleanField(default=False, help_text="Its row stays for the staff log and for groups."),
        ),
        migrations.RunPython(end_groups_on_deleted_sets),
    ]

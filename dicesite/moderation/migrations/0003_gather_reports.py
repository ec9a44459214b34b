from typing import Any

from django.db import migrations


def gather(apps: Any, schema_editor: Any) -> None:
    """Likes of sets, and reports of sets and players, join those of boards."""

    def rows(model: str) -> Any:
        return apps.get_model(model).objects.using(schema_editor.connection.alias)

    likes = rows("sets.SetLike").values("player_id", "board_set_id", "at")
    rows("editor.Like").bulk_create(apps.get_model("editor.Like")(**like) for like in likes)
    kinds = [
        ("sets.SetReport", "set_reports", ["board_set_id"]),
        ("moderation.PlayerReport", "player_reports", ["about_id", "name"]),
    ]
    for model, settled_by, fields in kinds:
        for old in rows(model).order_by("pk").values("pk", "player_id", "reason", "at", "settled", *fields):
            actions = rows("moderation.Action").filter(**{settled_by: old.pop("pk")})
            report = rows("editor.Report").create(**old)
            for action in actions:
                action.board_reports.add(report)


class Migration(migrations.Migration):
    dependencies = [("editor", "0004_one_like_and_report"), ("moderation", "0002_sets")]

    operations = [migrations.RunPython(gather)]

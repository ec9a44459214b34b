"""Fills the weekly star tables from the stars that were won before they existed."""

from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from typing import Any

from django.db import migrations
from django.db.models import F


def fill(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    Standing, Headcount = apps.get_model("players", "Standing"), apps.get_model("players", "Headcount")
    finishes = (
        apps.get_model("dice_path", "Progress")
        .objects.using(database)
        .filter(stars__gt=0, board__kind__in=["daily", "published"], board__link_only=False)
    )
    columns = ("player", "board__date", "began_at", "first_finish_at", "second_star_at", "third_star_at")
    won: dict[tuple[int, str], list[datetime]] = defaultdict(list)
    for player, day, began, *times in finishes.exclude(board__author=F("player")).values_list(*columns).iterator():
        for at in filter(None, times):
            on_its_day = began.date() == day and at.date() <= day + timedelta(days=1)
            won[player, f"stars:{(began if on_its_day else at).astimezone(UTC):%G-W%V}"].append(at)
    ranked = set(
        Standing.objects.using(database).filter(table="stars:all", ranked=True).values_list("player", flat=True)
    )
    rows = [
        Standing(
            player_id=player,
            table=table,
            key=-len(times),
            at=max(times),
            figures={"stars": len(times)},
            ranked=player in ranked,
        )
        for (player, table), times in won.items()
    ]
    Standing.objects.using(database).bulk_create(rows, batch_size=1000)
    counts = Counter((row.table, row.key) for row in rows if row.ranked)
    Headcount.objects.using(database).bulk_create(
        Headcount(table=table, key=key, players=players) for (table, key), players in counts.items()
    )


def empty(apps: Any, schema_editor: Any) -> None:
    for model in ("Standing", "Headcount"):
        apps.get_model("players", model).objects.using(schema_editor.connection.alias).filter(
            table__startswith="stars:", table__contains="-W"
        ).delete()


class Migration(migrations.Migration):
    dependencies = [("dice_path", "0012_when_routes_began"), ("players", "0007_blocks")]

    operations = [migrations.RunPython(fill, empty)]

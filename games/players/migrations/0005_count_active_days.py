from collections import Counter, defaultdict
from datetime import date, timedelta
from typing import Any

import django.utils.timezone
from django.db import migrations


def count_the_last_month(apps: Any, schema_editor: Any) -> None:
    """Only first and latest moves were dated, so that is all there is to go by."""
    database, since = schema_editor.connection.alias, django.utils.timezone.now() - timedelta(days=31)
    boards = apps.get_model("dice_path", "Progress").objects.using(database)
    seats = apps.get_model("five_dice", "GameSeat").objects.using(database).exclude(player=None)
    played: set[tuple[date, int]] = set()
    for rows, field in [(boards, "began_at"), (boards, "route_at"), (seats, "game__began"), (seats, "game__updated")]:
        moves = rows.filter(**{f"{field}__gte": since}).values_list(field, "player")
        played.update((at.date(), player) for at, player in moves.iterator())
    active_day = apps.get_model("players", "ActiveDay")
    counts = Counter(day for day, _ in played)
    active_day.objects.using(database).bulk_create(active_day(day=day, players=count) for day, count in counts.items())
    by_last_day = defaultdict(list)
    for player, day in {player: day for day, player in sorted(played)}.items():
        by_last_day[day].append(player)
    players = apps.get_model("players", "Player").objects.using(database)
    for day, numbers in by_last_day.items():
        for start in range(0, len(numbers), 500):
            players.filter(pk__in=numbers[start : start + 500]).update(last_active=day)


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0004_active_days"),
        ("dice_path", "0001_initial"),
        ("five_dice", "0004_seat_stored_games"),
    ]

    operations = [migrations.RunPython(count_the_last_month)]

"""Ranks the stored accuracy standings afresh, over at least ten games and 300 decisions."""

from collections import Counter

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

TABLE, GAMES, DECISIONS = "five:accuracy", 10, 300


def rank_afresh(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    alias = schema_editor.connection.alias
    judged = apps.get_model("five_dice", "Game").objects.using(alias).filter(decisions__gt=0)
    standings = apps.get_model("players", "Standing").objects.using(alias).filter(table=TABLE)
    # Whoever had 300 decisions in their last ten games stands as before.
    for standing in [each for each in standings if each.figures["decisions"] < DECISIONS]:
        latest = judged.filter(player_id=standing.player_id).order_by("-closed_at", "-pk")
        decisions, lost = 0, 0.0
        for games, (made, cost) in enumerate(latest.values_list("decisions", "points_lost")[:DECISIONS], 1):
            decisions, lost = decisions + made, lost + cost
            if games >= GAMES and decisions >= DECISIONS:
                standing.key = round(1000 * lost / decisions)
                standing.figures = {"lost": standing.key / 1000, "decisions": decisions}
                standing.save(using=alias)
                break
        else:
            standing.delete(using=alias)

    headcounts = apps.get_model("players", "Headcount").objects.using(alias)
    headcounts.filter(table=TABLE).delete()
    counts = Counter(standings.filter(ranked=True).values_list("key", flat=True))
    headcounts.bulk_create(headcounts.model(table=TABLE, key=key, players=players) for key, players in counts.items())


class Migration(migrations.Migration):
    dependencies = [("five_dice", "0001_initial"), ("players", "0001_initial")]

    operations = [migrations.RunPython(rank_afresh, migrations.RunPython.noop)]

"""Gives each game its kind, and each seat its total and its day. Names that the site made up are no longer stored."""

from typing import Any

from django.db import migrations
from django.db.models import IntegerField, OuterRef, Subquery
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

MOST_SEATS = 6


def move_facts(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    games = apps.get_model("five_dice", "Game").objects.using(alias)
    seats = apps.get_model("five_dice", "Seat").objects.using(alias)

    games.filter(shared=True).update(kind="shared")
    games.filter(live=True).update(kind="live")
    games.exclude(original="").update(kind="challenge")
    games.exclude(day=None).update(kind="daily")
    games.exclude(coached_at=None).update(coached=True)

    its_game = games.filter(pk=OuterRef("game"))
    for number in range(MOST_SEATS):
        total = its_game.values_list(Cast(KT(f"totals__{number}"), IntegerField()))
        seats.filter(number=number, game__state="finished").update(total=Subquery(total))
    seats.filter(game__kind="daily", game__extra_try=False).update(try_for=Subquery(its_game.values("day")))

    seats.exclude(level="").update(name="")
    seats.filter(game__kind__in=["own", "daily", "challenge"]).update(name="")
    seats.filter(game__kind="live", name="Host").update(name="", namesake=False)


class Migration(migrations.Migration):
    dependencies = [("five_dice", "0011_kinds_and_totals")]

    operations = [migrations.RunPython(move_facts)]

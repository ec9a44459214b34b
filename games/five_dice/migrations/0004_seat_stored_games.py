"""Gives every stored game its seats. The first is its player's, and takes over the figures that rank."""

from itertools import islice
from typing import Any

from django.db import migrations


def seats_of(game: Any, model: Any) -> list[Any]:
    seats = [
        model(game_id=game.pk, number=number, name=name, level=level or "")
        for number, (name, level) in enumerate(game.seating)
    ]
    first = seats[0]
    first.player_id = game.player_id
    first.own_until = 0 if game.shared else game.coached_at
    first.score = game.score if first.own_until is None else None
    first.closed_at, first.decisions, first.points_lost = game.closed_at, game.decisions, game.points_lost
    return seats


def seat_games(apps: Any, schema_editor: Any) -> None:
    alias, model = schema_editor.connection.alias, apps.get_model("five_dice", "GameSeat")
    games = apps.get_model("five_dice", "Game").objects.using(alias).defer("log").order_by("pk").iterator()
    while batch := list(islice(games, 1000)):
        model.objects.using(alias).bulk_create(seat for game in batch for seat in seats_of(game, model))


class Migration(migrations.Migration):
    dependencies = [("five_dice", "0003_seats")]

    operations = [migrations.RunPython(seat_games, migrations.RunPython.noop)]

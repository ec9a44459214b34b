"""A player's Five Dice rows."""

from collections.abc import Iterator
from typing import Any

from django.urls import reverse

from games.players.account_data import Result
from games.players.models import Player

from . import standings
from .table_file import TABLE


def merge(guest: Player, player: Player) -> None:
    if guest.games.update(player=player):
        standings.post_all(player)


def export(player: Player) -> dict[str, Any]:
    own = ["state", "began", "updated", "coached", "totals", "decisions", "points_lost"]
    games = player.games.order_by("began", "pk")
    return {"five_dice": [game.record | {name: getattr(game, name) for name in own} for game in games]}


def results(player: Player) -> Iterator[Result]:
    for game in player.games.finished().defer("log"):
        yield Result(
            game.updated,
            "Five Dice",
            str(game),
            score=game.score,
            seats=", ".join(f"{name}: {total}" for name, total in game.scores),
            coached=game.coached,
            address=reverse("five_dice:review", args=[game.slug]),
        )


def erase(player: Player) -> None:
    player.games.all().delete()


def rebuild(player: Player) -> None:
    for game in player.games.exclude(closed_at=None):
        game.note_totals()
        game.decisions = None
        standings.judge(game, TABLE.get())
        game.save(update_fields=["score", "totals", "decisions", "points_lost"])
    standings.post_all(player)

"""A player's Five Dice rows."""

from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from django.urls import reverse

from games.players.account_data import Result
from games.players.models import Player, Standing

from . import standings
from .models import Game
from .table_file import TABLE


def merge(guest: Player, player: Player) -> None:
    closed = list(guest.games.exclude(closed_at=None).defer("log"))
    guest.games.update(player=player)
    if closed:
        standings.post_games(player, closed)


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


def rebuild(players: list[Player]) -> Iterator[Standing]:
    games, names = defaultdict(list), ["score", "totals", "decisions", "points_lost"]
    figures = attrgetter(*names)
    for game in Game.objects.filter(player__in=players).exclude(closed_at=None):
        stored = figures(game)
        game.note_totals()
        game.decisions = None
        standings.judge(game, TABLE.get())
        if figures(game) != stored:
            game.save(update_fields=names)
        games[game.player_id].append(game)
    for player in players:
        yield from standings.earned_by(player, games[player.pk])

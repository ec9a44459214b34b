"""Judges the games that closed before the whole-game table was ready."""

from celery import shared_task

from . import standings
from .models import Game
from .table_file import TABLE


@shared_task(name="five_dice.judge_waiting")
def judge_waiting() -> None:
    for game in Game.objects.awaiting_judgement().select_related("player")[:500]:
        standings.judge(game, TABLE.get())
        with game.player.locked():
            game.save(update_fields=["decisions", "points_lost"])
            standings.post_accuracy(game.player)

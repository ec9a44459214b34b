"""What the scheduler does for Five Dice."""

from celery import shared_task

from .models import GameSeat
from .services import live, ranking, same_dice
from .table_file import TABLE


@shared_task(name="five_dice.judge_waiting")
def judge_waiting() -> None:
    """Seats that closed before the whole-game table was ready, or with nobody at the page."""
    for seat in GameSeat.objects.awaiting_judgement().select_related("game")[:500]:
        ranking.rank(seat, TABLE.get())


@shared_task(name="five_dice.close_idle_games")
def close_idle_games() -> None:
    live.close_idle_games()
    same_dice.close_days()

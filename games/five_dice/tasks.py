"""What the scheduler does for Five Dice."""

from celery import shared_task

from .models import Duel, Game, Seat
from .services import duels, nudging, ranking, same_dice, settling, stand_ins
from .table_file import TABLE


@shared_task(name="five_dice.judge_waiting")
def judge_waiting() -> None:
    """Seats that closed before the whole-game table was ready, or with nobody at the page."""
    for game in Game.objects.filter(pk__in=Seat.objects.awaiting_judgement().values("game")[:500]).with_seats():
        for seat in game.seats:
            if seat.awaits_judgement:
                ranking.rank(seat, TABLE.get())


@shared_task(name="five_dice.close_idle_games")
def close_idle_games() -> None:
    stand_ins.close_idle_games()
    same_dice.close_days()
    duels.finish_those_left(Duel.objects.all())
    settling.expire_overdue()


@shared_task(name="five_dice.tell_those_who_went_away")
def tell_those_who_went_away() -> None:
    nudging.tell_those_who_went_away()

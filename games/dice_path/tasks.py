"""Keeps daily and practice boards in store."""

from celery import shared_task

from .services import daily, stock


@shared_task(name="dice_path.prepare_daily", time_limit=3 * daily.LEISURELY_SECONDS)
def prepare_daily() -> None:
    daily.prepare_next_missing()


@shared_task(name="dice_path.replenish_stock", time_limit=10 * stock.ROUND_SECONDS)
def replenish_stock() -> None:
    stock.replenish()

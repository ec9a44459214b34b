"""Keeps daily boards in store for some days ahead."""

from celery import shared_task

from .services import daily


@shared_task(name="dice_path.prepare_daily", time_limit=3 * daily.LEISURELY_SECONDS)
def prepare_daily() -> None:
    daily.prepare_next_missing()

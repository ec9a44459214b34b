"""The scheduler's heartbeat, and pruning what has expired."""

from datetime import timedelta

from celery import shared_task
from celery.signals import beat_init
from django.utils import timezone

from games.players.models import Headcount, Player, Session, Tally

from . import cache, health
from .accounts import account_data
from .models import Press

MOST_GUESTS_A_RUN = 500

beat_init.connect(health.start_schedulers_heartbeat)


@shared_task(name="dicesite.prune")
def prune() -> None:
    now = timezone.now()
    Tally.objects.filter(expires__lt=now).delete()
    cache.delete_expired()
    Press.objects.filter(at__lt=now - Press.KEPT).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    Headcount.objects.fold()
    # A guest made moments ago may not have their session stored yet.
    lost = Player.objects.filter(user=None, sessions=None, created__lt=now - timedelta(days=1))
    for guest in lost[:MOST_GUESTS_A_RUN]:
        account_data.erase(guest)

"""Starts the scheduler's heartbeat and the sending of mail and alerts, reminds players, and prunes what has expired."""

import gc

from celery import shared_task
from celery.signals import beat_init, worker_before_create_process, worker_process_init
from django.utils import timezone

from games.news.models import Notice
from games.players.models import Headcount, Player, Press, Session, Tally

from . import cache, health, scheduling, sending
from .accounts import account_data
from .alerts import reminders
from .alerts.models import Subscription
from .models import Incident, Mail
from .moderation.overview import ended_days

MOST_GUESTS_A_RUN = 500

beat_init.connect(health.start_schedulers_heartbeat)
worker_process_init.connect(sending.start)
worker_process_init.connect(scheduling.start_if_asked)


@worker_before_create_process.connect
def share_memory(**_: object) -> None:
    """A collection in the child would otherwise copy every page that it shares with its parent."""
    gc.freeze()


@shared_task(name="dicesite.remind")
def remind() -> None:
    reminders.remind_those_due()


@shared_task(name="dicesite.prune")
def prune() -> None:
    now = timezone.now()
    Tally.objects.filter(expires__lt=now).delete()
    cache.delete_expired()
    Press.objects.filter(at__lt=now - Press.KEPT).delete()
    Mail.objects.filter(created__lt=now - Mail.KEPT).delete()
    Incident.objects.filter(at__lt=now - Incident.KEPT).delete()
    Notice.objects.filter(at__lt=now - Notice.KEPT).delete()
    Subscription.objects.taken_over().delete()
    Session.objects.filter(expire_date__lt=now).delete()
    Headcount.objects.fold()
    ended_days()
    lost = Player.objects.filter(user=None, sessions=None)
    for guest in lost[:MOST_GUESTS_A_RUN]:
        account_data.erase(guest)

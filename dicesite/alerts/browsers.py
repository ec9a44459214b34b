"""Ties a subscription to its browser, and ends it when its player is no longer the one who sits there."""

from typing import Any

from allauth.account import signals
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models import Q
from django.dispatch import receiver
from django.http import HttpRequest

from dicesite.accounts.models import User
from games.players.models import Player
from games.players.sessions import token_replaced
from games.players.visitors import session_of

from .models import Subscription, SubscriptionQuerySet


def subscriptions_of(request: HttpRequest) -> SubscriptionQuerySet:
    return Subscription.objects.filter(browser=session_of(request).token_hash)


def subscribe(request: HttpRequest, player: Player, endpoint: str, p256dh: str, auth: str) -> None:
    """Call with the player locked. It replaces any that this browser had, whoever's that was."""
    browser = session_of(request).token_hash
    Subscription.objects.filter(Q(browser=browser) | Q(endpoint=endpoint)).delete()
    fields = {"player": player, "browser": browser, "p256dh": p256dh, "auth": auth}
    Subscription.objects.update_or_create(fields, endpoint=endpoint)
    oldest = player.subscriptions.order_by("-pk").values_list("pk", flat=True)[Subscription.MOST :]
    player.subscriptions.filter(pk__in=list(oldest)).delete()


@receiver(token_replaced)
def follow_the_browser(old: str, new: str, **details: Any) -> None:
    Subscription.objects.filter(browser=old).update(browser=new)


@receiver(user_logged_out)
def end_at_signing_out(request: HttpRequest, **details: Any) -> None:
    """That includes “Not you?”."""
    subscriptions_of(request).delete()


@receiver(user_logged_in)
def end_anothers(request: HttpRequest, user: User, **details: Any) -> None:
    """A guest who has just been merged is no other."""
    subscriptions_of(request).exclude(player__user=user).delete()


@receiver([signals.password_changed, signals.password_set, signals.password_reset])
def end_elsewhere(request: HttpRequest, user: User, **details: Any) -> None:
    """A new password signs every other browser out."""
    Subscription.objects.filter(player__user=user).exclude(browser=session_of(request).token_hash).delete()

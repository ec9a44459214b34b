"""Stores which alerts a player wants, and says which ways of sending them are open."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from dicesite.accounts.addresses import confirmed_by
from games.players.models import Player
from games.players.visitors import player_of

from . import browsers, reminders
from .models import Choices, PushKey


def can_push(request: HttpRequest) -> bool:
    """Browsers allow it only on https, or from their own machine."""
    host, _ = split_domain_port(request.get_host())
    return request.is_secure() or host in ("localhost", "127.0.0.1", "[::1]")


def mail_address(player: Player | None) -> str:
    """Empty unless the site sends mail, and the player has confirmed one."""
    if not settings.EMAIL_IS_SENT or not player or not player.has_account:
        return ""
    return next(iter(confirmed_by(player.user_id)), "")


def is_worth_offering(request: HttpRequest) -> bool:
    """Someone who has saved the page has made up their mind, but may want pushes that this browser does not get."""
    player = player_of(request)
    if not player:
        return False
    if stored := Choices.objects.filter(player=player).first():
        return bool(stored.push) and can_push(request) and not browsers.subscriptions_of(request).exists()
    return can_push(request) or bool(mail_address(player))


def public_key() -> str:
    if key := PushKey.objects.first():
        return key.public
    from . import pushing

    return PushKey.objects.get_or_create(pushing.new_key(), pk=1)[0].public


def save(player: Player, **chosen: Any) -> None:
    """Call with the player locked."""
    choices, _ = Choices.objects.update_or_create(chosen, player=player)
    choices.remind_at = reminders.next_time(choices)
    choices.save(update_fields=["remind_at"])


def stop_mail(choices: Choices) -> None:
    with choices.player.locked():
        save(choices.player, mail=[])

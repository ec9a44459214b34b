"""Hands a guest's progress to the account that signs up or in."""

from typing import Any

from allauth.account.signals import user_logged_in
from django.contrib import messages
from django.dispatch import receiver
from django.http import HttpRequest

from games.players.visitors import release_guest

from . import account_data
from .models import User


@receiver(user_logged_in)
def take_over_guest(request: HttpRequest, user: User, **_: Any) -> None:
    if guest := release_guest(request, user.player):
        account_data.merge(guest, user.player)
        messages.info(request, "Your progress is kept.")

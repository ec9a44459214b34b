"""Asks every app to merge, export, erase or rebuild one player's rows, in one transaction."""

from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.db.models import Q

import editor.account_data
import games.dice_path.account_data
import games.five_dice.account_data
from games.players.account_data import AccountData, Result
from games.players.models import Player

APPS: tuple[AccountData, ...] = (games.dice_path.account_data, games.five_dice.account_data, editor.account_data)


def merge(guest: Player, player: Player) -> None:
    with player.locked():
        # Two sign-ins from one browser may race here, and the second finds the guest gone.
        if Player.objects.select_for_update().filter(pk=guest.pk).first():
            for app in APPS:
                app.merge(guest, player)
            guest.standings.all().withdraw()
            guest.delete()


def export(player: Player) -> dict[str, Any]:
    addresses = list(EmailAddress.objects.filter(user=player.user).values_list("email", flat=True))
    everything: dict[str, Any] = {
        "account": {"name": player.name, "created": player.created, "email": addresses, "on_tables": player.ranked},
        "standings": list(player.standings.values("table", "at", "figures")),
    }
    for app in APPS:
        everything |= app.export(player)
    return everything


def results(player: Player) -> list[Result]:
    return sorted((result for app in APPS for result in app.results(player)), key=lambda result: result.at)


def erase(player: Player, withdraw_boards: bool = False) -> None:
    with player.locked():
        _erase_staff_notes(player)
        if withdraw_boards:
            editor.account_data.withdraw_boards(player)
        for app in APPS:
            app.erase(player)
        user = player.user
        player.sessions.all().delete()
        player.standings.all().withdraw()
        player.delete()
        if user:
            user.delete()


def rebuild(player: Player) -> None:
    with player.locked():
        player.standings.all().withdraw()
        for app in APPS:
            app.rebuild(player)


def _erase_staff_notes(player: Player) -> None:
    """The admin's history repeats the names of whatever staff have opened and saved."""
    boards = [str(number) for number in player.boards.values_list("pk", flat=True)]
    about = Q(content_type__model="player", object_id=str(player.pk))
    LogEntry.objects.filter(about | Q(content_type__model="board", object_id__in=boards)).delete()

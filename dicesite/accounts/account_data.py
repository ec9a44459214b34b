"""Asks every app to merge, export, erase or rebuild one player's rows, in one transaction."""

from collections.abc import Iterable
from typing import Any

from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.db.models import Q, TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext as _

import dicesite.alerts.account_data
import dicesite.inbox.account_data
import dicesite.moderation.account_data
import editor.account_data
import editor.groups.account_data
import editor.sets.account_data
import games.dice_path.account_data
import games.five_dice.account_data
from dicesite.models import Mail
from editor import naming
from editor.models import Report
from games.dice_path.models import Board, BoardQuerySet
from games.players.account_data import AccountData, Result
from games.players.models import ActiveDay, Player, Standing, lock_in_order
from games.players.reasons import in_words
from games.web.errors import Problem

from . import addresses
from .models import FormerName

MOST_FORMER_GUESTS = 50
APPS: tuple[AccountData, ...] = (
    games.dice_path.account_data,
    games.five_dice.account_data,
    editor.account_data,
    editor.sets.account_data,
    editor.groups.account_data,
    dicesite.moderation.account_data,
    dicesite.inbox.account_data,
    dicesite.alerts.account_data,
)


def merge(guest: Player, player: Player) -> None:
    with player.locked([guest.pk], Board.objects.filter(pk__in=guest.progress.values("board"))) as present:
        # Two sign-ins from one browser may race here, and the second finds the guest gone.
        if guest.pk in present:
            for app in APPS:
                app.merge(guest, player)
            ActiveDay.count_as_one(present[guest.pk], present[player.pk])
            guest.standings.all().withdraw()
            player.former_guests = [*present[player.pk].former_guests, guest.pk][-MOST_FORMER_GUESTS:]
            player.save(update_fields=["former_guests"])
            guest.delete()


def names_of(player: Player) -> list[str]:
    """The present one first. A guest has none."""
    former = FormerName.objects.filter(user__player=player).values_list("name", flat=True)
    return [player.name, *former] if player.has_account else []


def export(player: Player) -> dict[str, Any]:
    user = player.user
    visits = player.sessions.filter(replaced_at=None).values_list("expire_date", flat=True)
    everything: dict[str, Any] = {
        "account": {
            "name": player.name,
            "created": player.created,
            "last_played": player.last_active,
            "last_sign_in": user and user.last_login,
            "email": [address.email for address in addresses.addresses_of(user)],
            "confirmed_email": addresses.confirmed_by(user),
            "language": player.language,
            "browser_language": player.browser_language,
            "on_tables": player.ranked,
            "takes_challenges": player.takes_challenges,
            "former_names": names_of(player)[1:],
            "name_changed": user and user.renamed_at,
            "sessions": [{"expires": expires} for expires in visits],
            "suspended": in_words(player.suspended),
        },
        "standings": list(player.standings.values("table", "at", "figures")),
    }
    for app in APPS:
        everything |= app.export(player)
    return everything


def results(player: Player) -> list[Result]:
    return sorted((result for app in APPS for result in app.results(player)), key=lambda result: result.at)


def erase(player: Player, withdraw_boards: bool = False, clear: Iterable[naming.Work] = ()) -> None:
    """`clear` are the boards and sets that are to lose any title or note with a name of theirs."""
    authors = _authors_liked_by(player)
    with player.locked(authors, _boards_touched_by(player)):
        if not _authors_liked_by(player) <= authors:
            raise Problem(_("You liked a board in another tab just now. Try that again."), 409)
        _erase_staff_notes(player)
        if withdraw_boards:
            naming.clear_inherited_titles(list(player.boards.all()))
        naming.clear_names(clear, names_of(player))
        if withdraw_boards:
            editor.account_data.withdraw_boards(player)
            editor.sets.account_data.withdraw_sets(player)
        for app in APPS:
            app.erase(player)
        user = player.user
        player.sessions.filter(replaced_at=None, set_aside=None).delete()
        player.sessions.update(player=None)
        player.standings.all().withdraw()
        player.delete()
        if user:
            Mail.objects.filter(to__in=addresses.confirmed_by(user)).delete()
            user.delete()


@transaction.atomic
def rebuild(numbers: Iterable[int]) -> None:
    players = list(lock_in_order(numbers).values())
    earned = [standing for app in APPS for standing in app.rebuild(players)]
    Standing.objects.filter(player__in=players).replace_with(earned)


def _authors_liked_by(player: Player) -> set[int]:
    return set(
        Player.objects.filter(boards__in=player.likes.exclude(board=None).values("board")).values_list("pk", flat=True)
    )


def _boards_touched_by(player: Player) -> BoardQuerySet:
    touched = player.progress.values("board").union(player.likes.values("board"), player.boards.values("pk"))
    copies = [copy.pk for copy in naming.copies_of(list(player.boards.all()))]
    return Board.objects.filter(Q(pk__in=touched) | Q(pk__in=copies))


def _erase_staff_notes(player: Player) -> None:
    """The admin's history repeats the name or title of whatever staff have opened and saved."""
    boards = [str(number) for number in player.boards.values_list("pk", flat=True)]
    about_player = Q(content_type__model="player", object_id=str(player.pk))
    LogEntry.objects.filter(about_player | Q(content_type__model="board", object_id__in=boards)).delete()
    # A report is named after its board, and one that staff have deleted no longer says which that was.
    of_others = (
        Report.objects.exclude(board=None)
        .exclude(board__author=player)
        .annotate(number=Cast("pk", TextField()))
        .values("number")
    )
    LogEntry.objects.filter(content_type__model="report").exclude(object_id__in=of_others).delete()

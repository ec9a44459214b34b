"""A player's reports of other players, and what staff did about them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django.db.models import F
from django.db.models.functions import Coalesce

from games.players.account_data import Result
from games.players.models import Player, Standing
from games.players.reasons import in_words


def merge(guest: Player, player: Player) -> None:
    """Guests neither report nor are reported."""


def export(player: Player) -> dict[str, Any]:
    """Reports of this player are their writers' words, which only staff read."""
    against = player.actions_against.sanctions().order_by("pk")
    title = Coalesce(F("board__title"), F("board_set__title"), F("group__name"))
    return {
        "player_reports": list(player.reports.exclude(about=None).values("at", "reason", "name")),
        "staff_actions": _worded(against.values("at", "kind", "reason", "old_name", "undone_at", title=title)),
        "actions_as_staff": _worded(player.actions_taken.order_by("pk").values("at", "kind", "reason", "undone_at")),
    }


def results(player: Player) -> Iterator[Result]:
    return iter(())


def erase(player: Player) -> None:
    """What they did as staff stays in the log, unnamed."""
    for rows in (player.reports_against, player.actions_against):
        rows.all().delete()


def rebuild(players: list[Player]) -> Iterator[Standing]:
    return iter(())


def _worded(actions: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    return [{**action, "reason": in_words(action["reason"])} for action in actions]

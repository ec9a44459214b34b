"""The home page."""

from datetime import datetime
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.dice_path.presenters.chapters import Journey
from games.dice_path.services.daily import todays_board
from games.dice_path.streak import streak_of
from games.engines.dice_path import words
from games.players.models import Player
from games.players.visitors import player_of


class Unfinished(NamedTuple):
    at: datetime
    title: str
    detail: str
    address: str


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player, daily = player_of(request), todays_board()
    context = {
        "journey": Journey(player),
        "daily": daily,
        "daily_progress": player and player.progress.filter(board=daily, stars__gt=0).first(),
        "streak": streak_of(player),
        "unfinished": _unfinished(player) if player else [],
    }
    return render(request, "dicesite/home.html", context)


def _unfinished(player: Player) -> list[Unfinished]:
    """The latest open attempt, game and draft, newest first."""
    attempts = player.progress.exclude(route="").filter(board__hidden=False, board__retired=False)
    found = [
        Unfinished(
            it.route_at, it.board.title, f"Dice Path, {words.rolls(len(it.route))} in", it.board.get_absolute_url()
        )
        for it in attempts.select_related("board").order_by("-route_at", "-pk")[:1]
    ]
    found += [
        Unfinished(game.updated, str(game), f"Five Dice, turn {game.now.turn} of 13", game.get_absolute_url())
        for game in player.games.in_progress().filter(version__gt=0)[:1]
    ]
    found += [
        Unfinished(draft.updated, str(draft), "Your draft", draft.get_absolute_url())
        for draft in player.drafts.filter(published_as=None).order_by("-updated", "-pk")[:1]
    ]
    return sorted(found, reverse=True)

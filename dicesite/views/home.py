"""The home page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from dicesite.presenters import unfinished
from games.dice_path.presenters.chapters import ChaptersPresenter
from games.dice_path.services.daily import todays_board
from games.dice_path.streak import streak_of
from games.five_dice.presenters.live import open_games
from games.players.visitors import player_of


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player, daily = player_of(request), todays_board()
    context = {
        "journey": ChaptersPresenter(player),
        "daily": daily,
        "daily_progress": player and player.progress.finished_on(daily).first(),
        "streak": streak_of(player),
        "with_friends": open_games(player) if player else [],
        "unfinished": unfinished(player) if player else [],
    }
    return render(request, "dicesite/home.html", context)

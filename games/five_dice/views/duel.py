"""A player's duels, and the result of one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.five_dice.models import Game
from games.five_dice.presenters.duel import DuelResult, DuelsPresenter
from games.five_dice.presenters.ending import on_the_same_dice
from games.five_dice.presenters.news import of_a_duel
from games.five_dice.services import duels
from games.players.visitors import player_for, player_of


@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return redirect(duels.start(player_for(request)))
    own = DuelsPresenter(player_of(request))
    return render(request, "five_dice/duels.html", {"duels": own, "recent": list(map(of_a_duel, own.recent))})


def result(request: HttpRequest, game: Game, is_fresh: bool) -> HttpResponse:
    """Each player sees it from their own side. Anyone else can, once both games are finished."""
    duel, player = game.duel, player_of(request)
    shown = DuelResult(duel, player)
    if not shown.is_own and not duel.has_met:
        return redirect("five_dice:review", game.slug)
    if not shown.is_own and duel.rival and duel.rival.game.seats_of(player):
        return redirect("five_dice:result", duel.rival.game.slug)
    has_won = duel.points == 1 and shown.both.first.is_you
    context = {
        "game": game,
        "result": shown,
        "both": shown.both,
        "celebration": on_the_same_dice(shown.both) if has_won else None,
        "fresh": is_fresh,
    }
    return render(request, "five_dice/duel_result.html", context)

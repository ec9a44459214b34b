"""The address of one game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.five_dice.presenters.game import GamePresenter
from games.players.visitors import player_of
from games.web.errors import Problem

from . import live, same_dice, table
from .finding import game_at


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest, slug: str) -> HttpResponse:
    game, player = game_at(slug), player_of(request)
    if game.live:
        return live.respond(request, game)
    if not player or not game.seats_of(player):
        if game.finished and request.method != "POST":
            return redirect("five_dice:review", slug)
        raise Problem(_("This is another player’s game. If it is yours, sign in first."), 403)
    if game.known_dice:
        return same_dice.respond(request, player, game)
    if request.method == "POST":
        return table.move(request, player, game)
    return table.show(request, GamePresenter(game, player, table.last_seen(request)))

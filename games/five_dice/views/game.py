"""The address of one game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_http_methods

from games.five_dice.models import Game
from games.five_dice.presenters.game import GamePresenter
from games.players.visitors import player_of
from games.web.errors import Problem

from . import live, same_dice, table


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest, slug: str) -> HttpResponse:
    game, player = get_object_or_404(Game, slug=slug), player_of(request)
    if game.live:
        return live.respond(request, game)
    if not player or game.player_id != player.pk:
        if game.score and request.method != "POST":
            return redirect("five_dice:review", slug)
        raise Problem("This is another player’s game. If it is yours, sign in first.", 403)
    if game.known_dice:
        return same_dice.respond(request, player, game)
    if request.method == "POST":
        return table.move(request, player, game)
    return table.show(request, GamePresenter(game, player, table.last_seen(request)))

"""The lobby, where games are started and resumed, and the rules."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.engines.five_dice import RULES
from games.five_dice.forms.game import SeatsForm
from games.five_dice.models import Game
from games.five_dice.presenters import ways
from games.five_dice.presenters.position import address_of
from games.five_dice.services import gathering, own
from games.players.presses import once
from games.players.visitors import player_for, player_of

from . import remembered_card

LAST_GAMES = 5


@require_http_methods(["GET", "HEAD", "POST"])
@once
def index(request: HttpRequest) -> HttpResponse:
    return remembered_card.remember(request, _respond(request))


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "five_dice/rules.html", {"rules": remembered_card.chosen(request), "cards": RULES.values()})


def _respond(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _show(request, SeatsForm(request.GET if "kind" in request.GET else None))
    form = SeatsForm(request.POST)
    if form.is_valid() and request.POST["kind"] == "friends":
        is_slow, rules = request.POST.get("pace") == "days", form.cleaned_data["line_up"].rules
        return redirect(gathering.create(player_for(request), is_slow, rules))
    if form.is_valid():
        with suppress(own.InProgress):
            giving_up = request.POST.getlist("give_up")
            return redirect(own.start(player_for(request), form.cleaned_data["line_up"], giving_up))
    # A browser cannot go Back to the reply to a POST, so it is sent to fetch the same page. A script gets it at once.
    if "text/html" in request.headers.get("Accept", ""):
        return redirect(f"{request.path}?{urlencode(form.choices)}")
    return _show(request, form)


def _show(request: HttpRequest, form: SeatsForm) -> HttpResponse:
    """The lobby, or the question that stands between these seats and their game."""
    player, rules = player_of(request), remembered_card.chosen(request)
    context: dict[str, Any] = {"form": form, "rules": rules, "cards": RULES.values()}
    if player:
        own_games = Game.objects.resumable_by(player).with_seats()
        kind = form.cleaned_data["line_up"].kind if form.is_valid() else None
        if games := [game for game in own_games if game.kind == kind]:
            context |= {"games": games, "ways": [ways.resume(game) for game in games]}
            return render(request, "five_dice/in_progress.html", context)
        context["in_progress"] = [*ways.with_friends(player), *map(ways.resume, own_games)]
        finished = Game.objects.played_by(player).finished().order_by("-updated", "-pk")
        context["finished"] = finished[:LAST_GAMES].with_seats()
    context["ways"] = [ways.daily(player), ways.duel(), ways.new_with_friends(rules)]
    context["advice"] = address_of({}, rules)
    return render(request, "five_dice/lobby.html", context)

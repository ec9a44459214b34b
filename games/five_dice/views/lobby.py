"""The lobby, where games are started and resumed."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.five_dice.forms.game import SeatsForm
from games.five_dice.models import Game
from games.five_dice.presenters.live import open_games
from games.five_dice.services import gathering, own
from games.players.visitors import player_for, player_of


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _show(request, SeatsForm(request.GET if "kind" in request.GET else None))
    form = SeatsForm(request.POST)
    if form.is_valid() and request.POST["kind"] == "friends":
        return redirect(gathering.create(player_for(request)))
    if form.is_valid():
        with suppress(own.InProgress):
            giving_up = request.POST.getlist("give_up")
            return redirect(own.start(player_for(request), form.cleaned_data["seats"], giving_up))
    # A browser cannot go Back to the reply to a POST, so it is sent to fetch the same page. A script gets it at once.
    if "text/html" in request.headers.get("Accept", ""):
        return redirect(f"{request.path}?{urlencode(form.choices)}")
    return _show(request, form)


def _show(request: HttpRequest, form: SeatsForm) -> HttpResponse:
    """The lobby, or the question that stands between these seats and their game."""
    context: dict[str, Any] = {"form": form}
    if player := player_of(request):
        if form.is_valid() and (games := player.games.resumable().of_kind(form.cleaned_data["seats"])):
            return render(request, "five_dice/in_progress.html", {"form": form, "games": games})
        context["in_progress"] = player.games.resumable()
        context["with_friends"] = open_games(player)
        finished = Game.objects.finished().filter(pk__in=player.seats.values("game"))
        context["finished"] = finished.with_seats().order_by("-updated", "-pk")[:5]
    return render(request, "five_dice/lobby.html", context)

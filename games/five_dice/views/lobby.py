"""The lobby, where games are started and resumed."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.five_dice import services
from games.five_dice.forms import SeatsForm
from games.players.visitors import player_for, player_of


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    form = SeatsForm(request.POST if request.method == "POST" else None, initial={"computer1": "sharp"})
    if form.is_valid():
        try:
            giving_up = request.POST.getlist("give_up")
            return redirect(services.start(player_for(request), form.cleaned_data["seats"], giving_up))
        except services.InProgress as clash:
            return render(request, "five_dice/in_progress.html", {"form": form, "games": clash.games})
    context: dict[str, Any] = {"form": form}
    if player := player_of(request):
        context["in_progress"] = player.games.resumable()
        context["finished"] = player.games.finished().order_by("-updated", "-pk")[:5]
    return render(request, "five_dice/lobby.html", context)

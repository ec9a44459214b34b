"""The lobby, and the review and record of an ended game."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.engines.five_dice.review import review as reviewed
from games.five_dice import services as playing
from games.five_dice.forms import SeatsForm
from games.five_dice.models import Game
from games.five_dice.presenters.review import Report
from games.five_dice.table_file import TABLE
from games.players.visitors import player_for, player_of
from games.web.errors import Problem, cleaned


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def lobby(request: HttpRequest) -> HttpResponse:
    form = SeatsForm(request.POST if request.method == "POST" else None, initial={"computer1": "sharp"})
    if form.is_valid():
        try:
            giving_up = request.POST.getlist("give_up")
            return redirect(playing.start(player_for(request), form.cleaned_data["seats"], giving_up))
        except playing.InProgress as clash:
            return render(request, "five_dice/in_progress.html", {"form": form, "games": clash.games})
    context: dict[str, Any] = {"form": form}
    if player := player_of(request):
        context["in_progress"] = player.games.in_progress().filter(version__gt=0)
        context["finished"] = player.games.finished().order_by("-updated", "-pk")[:5]
    return render(request, "five_dice/lobby.html", context)


class SeatForm(forms.Form):
    seat = forms.IntegerField(min_value=1, required=False)


@require_safe
def review(request: HttpRequest, slug: str) -> HttpResponse:
    game = get_object_or_404(Game.objects.finished().select_related("player"), slug=slug)
    seat = (cleaned(SeatForm(request.GET))["seat"] or 1) - 1
    if seat >= len(game.seating):
        raise Problem("This game has no such seat.", 404)
    table = TABLE.if_ready()
    report = table and Report(game, seat, reviewed(table, len(game.seating), game.actions, seat))
    return render(request, "five_dice/review.html", {"game": game, "report": report})


@require_safe
def record(request: HttpRequest, slug: str) -> HttpResponse:
    game = get_object_or_404(Game.objects.exclude(state=Game.State.PLAYING), slug=slug)
    saved_as = {"Content-Disposition": 'attachment; filename="game.json"'}
    return JsonResponse(game.record, json_dumps_params={"indent": 1}, headers=saved_as)

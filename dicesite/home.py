"""The home page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.dice_path.journey import Journey
from games.players.visitors import player_of


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "dicesite/home.html", {"journey": Journey(player_of(request))})

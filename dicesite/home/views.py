"""The home page: a newcomer's first roll, or a player's day."""

from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.dice_path.views.chapters import ChapterBoardView
from games.players.visitors import player_of

from .presenters import HomePresenter


class FirstRollView(ChapterBoardView):
    """Board 1 itself. Its moves go to the board's own address."""

    template_name = "dicesite/first_roll.html"

    def introduction(self, number: int) -> str:
        return _("Tap a square beside the die to roll it.")

    def get_context_data(self) -> dict[str, Any]:
        return super().get_context_data() | {"home": HomePresenter(None)}


@require_safe
def home(request: HttpRequest) -> HttpResponseBase:
    if not (player := player_of(request)):
        return FirstRollView.as_view()(request, number=1)
    return render(request, "dicesite/home.html", {"home": HomePresenter(player)})

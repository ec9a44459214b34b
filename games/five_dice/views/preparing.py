"""Holds a page back while a card's whole-game tables are being built."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.engines.five_dice import CLASSIC, RULES, Rules
from games.five_dice.models import Game
from games.five_dice.table_file import TABLES

View = Callable[..., HttpResponse]


def needs_tables(view: View) -> View:
    """Those of the game that the address names, or else of its `rules`. A post waits, so that it is not lost."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if request.method == "POST" or TABLES[_rules_of(request, arguments.get("slug"))].are_ready():
            return view(request, **arguments)
        reply = render(request, "five_dice/preparing.html")
        reply["Refresh"], reply["Cache-Control"] = "2", "no-store"
        if request.headers.get("HX-Request"):
            reply["HX-Redirect"] = request.get_full_path()
        return reply

    return guarded


def _rules_of(request: HttpRequest, slug: str | None) -> Rules:
    stored = Game.objects.filter(slug=slug).values_list("rules_name", flat=True)
    return RULES.get((stored.first() if slug else request.GET.get("rules")) or "", CLASSIC)

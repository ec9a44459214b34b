"""Holds a page back while the whole-game tables are being built."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.five_dice.table_file import both_ready

View = Callable[..., HttpResponse]


def needs_tables(view: View) -> View:
    """A post waits for them instead, so that it is not lost."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if request.method == "POST" or both_ready():
            return view(request, **arguments)
        reply = render(request, "five_dice/preparing.html")
        reply["Refresh"], reply["Cache-Control"] = "2", "no-store"
        return reply

    return guarded

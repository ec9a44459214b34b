"""The score pad. All that happens on it happens in the browser."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.five_dice.presenters import pad as presenter

from . import remembered_card


@require_safe
def pad(request: HttpRequest) -> HttpResponse:
    return render(request, "five_dice/pad.html", presenter.context() | {"rules": remembered_card.chosen(request)})

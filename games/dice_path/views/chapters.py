"""The chapters and the twelve boards."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.dice_path.chapters import INTRODUCTIONS, LAST
from games.dice_path.presenters.chapters import Journey, board_if_unlocked
from games.dice_path.stage import BoardStage
from games.players.visitors import player_of
from games.web.errors import Problem
from games.web.htmx import wants_partial

from . import play as play_page


@never_cache
@require_safe
def chapters(request: HttpRequest) -> HttpResponse:
    return render(request, "dice_path/chapters.html", {"journey": Journey(player_of(request))})


@require_http_methods(["GET", "HEAD", "POST"])
def board(request: HttpRequest, number: int) -> HttpResponse:
    if not 1 <= number <= LAST:
        raise Http404
    if not (found := board_if_unlocked(player_of(request), number)):
        return _locked(request, number)
    stage = BoardStage(found, request.path, INTRODUCTIONS[number])
    return play_page.respond(request, stage, "dice_path/board.html", next_number=number < LAST and number + 1)


def _locked(request: HttpRequest, number: int) -> HttpResponse:
    cause = f"Board {number} unlocks when you finish board {number - 1}."
    if wants_partial(request):
        raise Problem(f"{cause} If you have, sign in again.", 403)
    messages.info(request, cause)
    return redirect("dice_path:chapters")

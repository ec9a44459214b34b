"""Dice Path's front page, its rules and the twelve boards."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.dice_path.chapters import INTRODUCTIONS, LAST
from games.dice_path.models import Board, Progress
from games.dice_path.presenters import endings, ways
from games.dice_path.presenters.chapters import ChaptersPresenter
from games.dice_path.presenters.play import legend
from games.dice_path.services.progress import Advance
from games.dice_path.words.play import locked
from games.engines.dice_path.squares import Piece
from games.players.visitors import player_of
from games.web.celebrations import Celebration
from games.web.errors import Problem
from games.web.htmx import wants_partial
from games.web.words import sentences

from .play import BoardView


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    journey, daily, practice = ChaptersPresenter(player), ways.daily(player), ways.practice(player)
    lead = ways.next_of_the_twelve(journey) or (practice if daily.is_done else daily)
    context = {"journey": journey, "lead": lead, "ways": [way for way in (daily, practice) if way != lead]}
    return render(request, "dice_path/chapters.html", context)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "dice_path/rules.html", {"pieces": legend(Piece)})


@require_safe
def finale(request: HttpRequest) -> HttpResponse:
    journey = ChaptersPresenter(player_of(request))
    if not journey.cards[-1].stars:
        return redirect("dice_path:chapters")
    return render(request, "dice_path/finale.html", {"journey": journey})


class ChapterBoardView(BoardView):
    template_name = "dice_path/board.html"

    def dispatch(self, request: HttpRequest, number: int) -> HttpResponseBase:
        if not 1 <= number <= LAST:
            raise Http404
        [board] = Board.objects.twelve_for(player_of(request), number, number)
        if not board.unlocked:
            return _locked(request, number)
        self.set_board(board, board.get_absolute_url(), self.introduction(number))
        return super().dispatch(request)

    def introduction(self, number: int) -> str:
        return str(INTRODUCTIONS[number])

    def get_context_data(self) -> dict[str, Any]:
        number = self.kwargs["number"]
        return super().get_context_data() | {"next_number": number + 1 if number < LAST else None}

    def celebration(self, progress: Progress, advance: Advance) -> Celebration | None:
        journey = ChaptersPresenter(player_of(self.request))
        return endings.of_the_twelve(journey, self.kwargs["number"], advance) or super().celebration(progress, advance)


def _locked(request: HttpRequest, number: int) -> HttpResponse:
    cause = locked(number)
    if wants_partial(request):
        raise Problem(sentences(cause, _("If you have, sign in again.")), 403)
    messages.info(request, cause)
    return redirect("dice_path:chapters")

"""Practice: the rating's page, and the boards that it deals."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views import View

from games.dice_path.forms import Move, PracticeForm, SkipForm
from games.dice_path.models import Board, Deal, Kind, Progress
from games.dice_path.presenters import endings
from games.dice_path.presenters.practice import RatingPresenter, introduction
from games.dice_path.services import practice
from games.dice_path.services.progress import Advance
from games.players.visitors import player_for, player_of
from games.web.celebrations import Celebration
from games.web.errors import cleaned

from .play import BoardView

# The session keeps the player's choice of piece and level from board to board.
CHOICE = "practice"
NUDGES = {"easier": -1, "": 0, "harder": 1}


class PracticeView(View):
    http_method_names = ["get", "head", "post"]

    def get(self, request: HttpRequest) -> HttpResponse:
        player = player_of(request)
        context = {
            "practice": RatingPresenter(player),
            "current": player and player.deals.open().select_related("board").first(),
            "recent": player and player.deals.rated().reverse().select_related("board")[:6],
            "form": PracticeForm(initial=request.session.get(CHOICE)),
        }
        return render(request, "dice_path/practice.html", context)

    def post(self, request: HttpRequest) -> HttpResponse:
        chosen = {name: request.POST[name] for name in PracticeForm.base_fields if name in request.POST}
        choice = cleaned(PracticeForm(chosen or request.session.get(CHOICE, {})))
        to_skip = cleaned(SkipForm(request.POST))["skip"]
        player = player_for(request)
        if chosen:
            request.session[CHOICE] = chosen
        if to_skip and (skipped := practice.skip(player, to_skip)):
            facts = {"rating": round(skipped.rating), "change": f"{skipped.change:+}"}
            messages.info(request, _("Skipped. Your rating is %(rating)d (%(change)s).") % facts)
        deal = practice.deal(player, choice["piece"], NUDGES[choice["level"]])
        if choice["piece"] and deal.lesson not in ("", choice["piece"]):
            messages.info(request, _("The piece that you chose comes after this board."))
        return redirect(deal.board)


class PracticeBoardView(BoardView):
    """Anyone with its link may play it, but it is rated only for those who were dealt it."""

    template_name = "dice_path/practice_board.html"

    def dispatch(self, request: HttpRequest, slug: str) -> HttpResponseBase:
        self.board = get_object_or_404(Board.objects.public(), kind=Kind.PRACTICE, slug=slug)
        lesson = introduction(self.board, self._deal() if request.method != "POST" else None)
        self.set_board(self.board, self.board.get_absolute_url(), lesson)
        return super().dispatch(request)

    def save(self, move: Move) -> Advance | None:
        if move.attempt.won:
            return practice.save_win(player_for(self.request), self.board, move.attempt, move.origin)
        return super().save(move)

    def celebration(self, progress: Progress, advance: Advance) -> Celebration | None:
        return endings.of_practice(self._deal(), advance) or super().celebration(progress, advance)

    def result(self) -> dict[str, Any]:
        context, deal = super().result(), self._deal()
        was_helped = context["progress"] and context["progress"].hinted
        return context | {"deal": deal, "hint_loses": deal and not deal.rated_at and not was_helped}

    def _deal(self) -> Deal | None:
        player = player_of(self.request)
        return player.deals.filter(board=self.board).first() if player else None

"""The review of a finish. It is help, so GET says what it costs in hints, and POST pays."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views import View

from games.dice_path.forms import ReviewForm
from games.dice_path.hints import solver_of
from games.dice_path.models import Board, Progress
from games.dice_path.presenters.review import ReviewPresenter
from games.dice_path.services.progress import count_hints
from games.dice_path.words.play import bad_route
from games.engines import dice_path
from games.players.visitors import player_for, player_of
from games.web.errors import Problem, cleaned

from .play import HINTS


class ReviewView(View):
    http_method_names = ["get", "head", "post"]

    def dispatch(self, request: HttpRequest, slug: str) -> HttpResponseBase:
        self.board = get_object_or_404(Board.objects.public(), slug=slug, retired=False)
        self.back = self.board.address_from(request.GET.get("from", ""))
        self.within = {} if self.back == self.board.get_absolute_url() else {"from": self.back}
        progress = Progress.of(player_of(request), self.board)
        if not progress or not progress.stars:
            raise Problem(_("Finish this board first, and then you can review your route."), 403, back=self.back)
        if not self.board.may_be_reviewed:
            raise Problem(
                _("Today’s board can be reviewed once its day is over, at midnight UTC."), 403, back=self.back
            )
        self.progress = progress
        return super().dispatch(request)

    def get(self, request: HttpRequest) -> HttpResponse:
        review = self._review()
        paid = self.progress.stars == 3 or not self.progress.uncounted(review.hint_keys)
        which = {"best": "1"} if review.is_solvers else {"route": review.finish.route}
        asked = which | self.within
        links = {"asked": asked, "query": urlencode(asked), "best": urlencode({"best": 1, **self.within})}
        context = {"board": self.board, "progress": self.progress, "review": review, "back": self.back, **links}
        return render(request, "dice_path/review.html" if paid else "dice_path/review_price.html", context)

    def post(self, request: HttpRequest) -> HttpResponse:
        keys = self._review().hint_keys
        if self.progress.stars < 3:
            count_hints(player_for(request), self.board, keys)
        return redirect(request.get_full_path())

    def _review(self) -> ReviewPresenter:
        asked, puzzle = cleaned(ReviewForm(self.request.GET)), self.board.puzzle
        HINTS.spend(self.progress.player_id)
        route = solver_of(puzzle).best_route() if asked["best"] else asked["route"] or self.progress.best_route
        try:
            finish = dice_path.play(puzzle, route)
        except dice_path.RouteError as error:
            raise Problem(bad_route(error), back=self.back) from error
        except dice_path.Refused as refused:
            cause = _("Roll %(number)d of that route is refused.") % {"number": refused.at}
            raise Problem(cause, 422, back=self.back) from refused
        if not finish.won:
            raise Problem(_("That route does not finish the board, so it has no review."), 422, back=self.back)
        return ReviewPresenter(finish, asked["best"], asked["at"])

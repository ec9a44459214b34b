"""The daily board and its archive."""

from datetime import date, datetime, timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.dice_path.forms import Move
from games.dice_path.models import Board, Progress
from games.dice_path.presenters import daily as presenter
from games.dice_path.services.daily import opened_by, seconds_to_midnight, todays_board
from games.dice_path.services.progress import Advance, note_opening
from games.dice_path.streak import streak_of
from games.players.models import today
from games.players.sessions import installation_name
from games.players.visitors import player_for, player_of
from games.web.errors import Problem
from games.web.paging import paginate

from .play import BoardView

PAGE_SIZE = 28


class DailyView(BoardView):
    """A day's board, or with no day today's."""

    template_name = "dice_path/daily.html"

    def dispatch(self, request: HttpRequest, day: date | None = None) -> HttpResponseBase:
        board = _board_of(day or today())
        self.set_board(board, board.get_absolute_url(), presenter.introduction(board, board.date == today()))
        return super().dispatch(request)

    def get(self, request: HttpRequest, **_: Any) -> HttpResponse:
        reply = super().get(request)
        if self.board.date == today() and not self._opened_at():
            reply.set_signed_cookie(
                self._cookie,
                timezone.now().isoformat(),
                max_age=timedelta(days=2),
                path=reverse("dice_path:today"),
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return reply

    def save(self, move: Move) -> Advance | None:
        offline = opened_by(self.request.POST.get("opened", ""), self.board, move.origin.played_at)
        if self.board.date != today() and (opened_at := self._opened_at() or offline):
            note_opening(player_for(self.request), self.board, opened_at)
        return super().save(move)

    def get_context_data(self) -> dict[str, Any]:
        return super().get_context_data() | {
            "still_counts": self._still_counts(),
            "seconds_left": seconds_to_midnight(),
            "later_introduction": presenter.introduction(self.board, is_today=False),
            "has_archive": Board.objects.filter(date__lt=today()).exists(),
            "yesterdays": self._begun_yesterday(),
        }

    def result(self) -> dict[str, Any]:
        context = super().result()
        return context | presenter.result(player_of(self.request), self.board, context["progress"])

    def opening_route(self, progress: Progress) -> str:
        return super().opening_route(progress) or progress.best_route

    @property
    def _cookie(self) -> str:
        """A signed cookie proves when the page was opened, since looking stores nothing and the rolls may be late."""
        return f"opened_{installation_name()}_{self.board.date}"

    def _opened_at(self) -> datetime | None:
        opened = self.request.get_signed_cookie(self._cookie, None)
        return datetime.fromisoformat(opened) if opened else None

    def _still_counts(self) -> bool:
        """Whether this is yesterday's board, which the player opened on its day and has yet to finish."""
        if self.board.date != today() - timedelta(days=1):
            return False
        progress = Progress.of(player_of(self.request), self.board)
        if progress and progress.stars:
            return False
        return bool(self._opened_at() or (progress and progress.began_at.date() == self.board.date))

    def _begun_yesterday(self) -> Board | None:
        if not (player := player_of(self.request)):
            return None
        day = today() - timedelta(days=1)
        begun = player.progress.unfinished().filter(board__date=day, began_at__date=day).select_related("board").first()
        return begun.board if begun else None


def _board_of(day: date) -> Board:
    board = todays_board() if day == today() else Board.objects.public().filter(date=day).first()
    if not board:
        cause = gettext("That day had no board.")
        if day > today():
            cause = gettext("That day has not come yet. Days turn at midnight UTC.")
        raise Problem(cause, 404, back="/daily/")
    return board


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    todays_board()
    player = player_of(request)
    boards = Board.objects.public().dailies().with_stars_of(player).order_by("-date")
    context = {"page": paginate(request, boards, PAGE_SIZE), "streak": streak_of(player), "today": today()}
    return render(request, "dice_path/archive.html", context)

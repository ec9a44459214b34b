"""The daily board's pages."""

from datetime import date, timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.formats import date_format
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.dice_path.models import Board, Kind, Progress
from games.dice_path.services.daily import seconds_to_midnight, todays_board
from games.dice_path.stage import BoardStage
from games.dice_path.streak import on_its_day, streak_of
from games.engines.dice_path import words
from games.players.models import today
from games.players.visitors import player_of
from games.web.errors import Problem
from games.web.paging import Page, page_number

from . import play as play_page

PAGE_SIZE = 28


class DailyStage(BoardStage):
    reopens_on_best = True

    def result(self, request: HttpRequest) -> dict[str, Any]:
        result = super().result(request)
        progress: Progress | None = result["progress"]
        hours, minutes = divmod(seconds_to_midnight() // 60, 60)
        result |= {"streak": streak_of(player_of(request)), "next_in": f"{hours} h {minutes} min"}
        if progress and progress.first_finish_at:
            counted = on_its_day(self.board.date, progress.began_at, progress.first_finish_at)
            result |= {"share": _share(self.board, progress), "counted": counted}
        return result


def _share(board: Board, progress: Progress) -> str:
    """Gives nothing away that the board's own page does not."""
    hints = f", {progress.best_hints} hint{'s' * (progress.best_hints > 1)}" if progress.best_hints else ""
    stars = ("★" * progress.stars).ljust(3, "☆")
    return f"Dice Path daily {board.date} {stars} {words.rolls(progress.best_rolls or 0)}, par {board.par}{hints}"


@require_safe
def todays(request: HttpRequest) -> HttpResponse:
    return _play(request, todays_board())


@require_http_methods(["GET", "HEAD", "POST"])
def dated(request: HttpRequest, day: date) -> HttpResponse:
    board = todays_board() if day == today() else Board.objects.public().filter(date=day).first()
    if not board:
        cause = "That day has not come yet. Days turn at midnight UTC." if day > today() else "That day had no board."
        raise Problem(cause, 404, back="/daily/")
    return _play(request, board)


def _play(request: HttpRequest, board: Board) -> HttpResponse:
    is_today = board.date == today()
    day = "Today" if is_today else date_format(board.date or today(), "j F")
    introduction = f"{day}: {board.difficulty.label.lower()}. {words.goal(board.puzzle)}"
    return play_page.respond(
        request,
        DailyStage(board, board.get_absolute_url(), introduction),
        "dice_path/daily.html",
        is_today=is_today,
        seconds_left=seconds_to_midnight(),
        has_archive=Board.objects.filter(date__lt=today()).exists,
        yesterdays=lambda: _begun_yesterday(request),
    )


def _begun_yesterday(request: HttpRequest) -> Board | None:
    player, day = player_of(request), today() - timedelta(days=1)
    begun = Board.objects.filter(date=day, progress__player=player, progress__stars=0, progress__began_at__date=day)
    return begun.first() if player else None


@never_cache
@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    todays_board()
    player = player_of(request)
    boards = Board.objects.public().filter(kind=Kind.DAILY).with_stars_of(player).order_by("-date")
    context = {"page": Page(boards, page_number(request), PAGE_SIZE), "streak": streak_of(player)}
    return render(request, "dice_path/archive.html", context)

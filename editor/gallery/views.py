"""The gallery, and one published board."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from editor import opinions
from editor.gallery import services
from editor.gallery.forms import CorrectionForm, ReportForm
from editor.gallery.previews import preview
from editor.gallery.search import SearchForm
from editor.services import drafts
from editor.sets.presenters import placed_in
from editor.views.downloads import board_file
from games.dice_path.models import Board, Progress
from games.dice_path.views.play import BoardView
from games.dice_path.words.names import difficulty_and_par
from games.dice_path.words.play import goal
from games.players.limits import HOUR
from games.players.models import Player, today
from games.players.presses import once
from games.players.visitors import account_of, player_of
from games.web.errors import Problem, cleaned
from games.web.htmx import wants_partial
from games.web.lanes import Lane, lane
from games.web.paging import paginate

PAGE_SIZE = 24
# For this long, or until they play it, a board's page opens on its link for its author.
JUST_PUBLISHED = timedelta(minutes=15)


def _published(slug: str, viewer: Player | None = None) -> Board:
    """Given a viewer, also a hidden board if they are its author or staff."""
    board = Board.objects.published().select_related("author").filter(slug=slug).first()
    if board and (not board.hidden or (viewer and (board.author_id == viewer.pk or viewer.is_staff))):
        return board
    raise Problem(
        _("That board is gone. It was taken down, or the address is wrong."), 404, back=reverse("boards:gallery")
    )


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    search = SearchForm(request.GET)
    page = paginate(request, search.boards(player_of(request)), PAGE_SIZE)
    return render(request, "editor/gallery.html", {"search": search, "page": page})


class PublishedBoardView(BoardView):
    template_name = "editor/published.html"

    def dispatch(self, request: HttpRequest, slug: str) -> HttpResponseBase:
        board = _published(slug, None if request.method == "POST" else player_of(request))
        if board.hidden:
            return render(request, "editor/hidden.html", {"board": board})
        self.set_board(board, request.path, board.shown_note if board.shipped_as else goal(board.puzzle))
        return super().dispatch(request)

    def get_context_data(self) -> dict[str, Any]:
        board, player = self.board, player_of(self.request)
        context, own = super().get_context_data(), player and board.author_id == player.pk
        own_sets = player.sets.filter(entries__board=board) if player and player.has_account else []
        return context | {
            "just_published": own and not context["progress"] and board.created > timezone.now() - JUST_PUBLISHED,
            "placings": lambda: [placed_in(each) for each in own_sets],
            "liked": opinions.likes(player, board),
            "own": own,
            "may_collect": player and player.has_account and not player.suspended and board.may_join_sets_of(player),
            "own_sets": own_sets,
            "credited": board.source_id and Board.objects.findable().filter(pk=board.source_id).first(),
        }


@require_safe
def download(request: HttpRequest, slug: str) -> HttpResponse:
    board = _published(slug, player_of(request))
    return board_file(replace(board.puzzle, title=board.title))


@lane(Lane.SLOW)
@require_safe
@cache_control(public=True, max_age=HOUR)
def image(request: HttpRequest, slug: str) -> HttpResponse:
    board = get_object_or_404(Board.objects.public(), slug=slug)
    return HttpResponse(preview(board.puzzle, difficulty_and_par(board.difficulty, board.par)), "image/png")


@require_POST
@once
def copy(request: HttpRequest, slug: str) -> HttpResponse:
    board, player = get_object_or_404(Board.objects.public(), slug=slug), player_of(request)
    progress = Progress.of(player, board)
    if not player or not (board.author_id == player.pk or board.may_be_copied(progress.stars if progress else 0)):
        if board.date == today():
            cause = _("Make par or wait until its day ends, and then you can edit a copy.")
        else:
            cause = _("Finish the board first, and then you can edit a copy.")
        raise Problem(cause, 403, back=board.get_absolute_url())
    return redirect(drafts.start(player, replace(board.puzzle, title=board.title), source=board))


@require_POST
def like(request: HttpRequest, slug: str) -> HttpResponse:
    board, liked = _published(slug), request.POST.get("liked") == "yes"
    opinions.set_like(account_of(request), board, liked)
    if wants_partial(request):
        return render(request, "editor/liked.html", {"board": board, "liked": liked})
    return redirect(board)


@require_POST
def report(request: HttpRequest, slug: str) -> HttpResponse:
    board, player = _published(slug), account_of(request)
    opinions.report(player, board, cleaned(ReportForm(request.POST))["reason"])
    messages.info(request, opinions.THANKS)
    return redirect(f"{board.get_absolute_url()}?result")


@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: HttpRequest, slug: str) -> HttpResponse:
    board, player = _published(slug, player_of(request)), account_of(request)
    if board.author_id != player.pk:
        raise Problem(_("Only its author can change this board."), 403, back=board.get_absolute_url())
    present = {"title": board.title, "note": board.note, "listed": board.listed}
    form = CorrectionForm(request.POST if request.method == "POST" else None, initial=present)
    if not form.is_valid():
        return render(request, "editor/correct.html", {"board": board, "form": form})
    make_public = form.cleaned_data.pop("make_public")
    services.correct(player, board, **form.cleaned_data)
    if make_public and board.link_only:
        services.make_public(player, board)
    messages.info(request, _as_saved(board))
    return redirect(board)


def _as_saved(board: Board) -> str:
    if board.hidden:
        return _("Saved. It is still hidden.")
    if board.link_only:
        return _("Saved. It is open by link only.") if board.listed else _("Saved. It is withdrawn from sets.")
    return _("Saved. It is listed in the gallery.") if board.listed else _("Saved. It is withdrawn from the gallery.")

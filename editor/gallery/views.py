"""The gallery, and one published board."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from editor.forms import CorrectionForm, ReportForm
from editor.gallery import services as liking
from editor.gallery.previews import preview
from editor.gallery.search import SearchForm
from editor.models import Report
from editor.services import drafts as drafting
from editor.views.downloads import board_file
from games.dice_path.models import Board, Kind
from games.dice_path.stage import BoardStage
from games.dice_path.views import play as play_page
from games.engines.dice_path import words
from games.players.limits import HOUR, Limit
from games.players.models import Player
from games.players.visitors import player_of
from games.web.errors import Problem, cleaned
from games.web.htmx import wants_partial
from games.web.paging import Page, page_number

REPORTS = Limit("reports", 10, HOUR)
PAGE_SIZE = 24


def _published(slug: str) -> Board:
    return get_object_or_404(Board.objects.public().select_related("author"), kind=Kind.PUBLISHED, slug=slug)


def _account(request: HttpRequest) -> Player:
    player = player_of(request)
    if not player or not player.has_account:
        raise Problem("That takes an account. Sign in, then try again.", 403)
    return player


@never_cache
@require_safe
def gallery(request: HttpRequest) -> HttpResponse:
    search = SearchForm(request.GET)
    page = Page(search.boards(player_of(request)), page_number(request), PAGE_SIZE)
    return render(request, "editor/gallery.html", {"search": search, "page": page})


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest, slug: str) -> HttpResponse:
    board, player = _published(slug), player_of(request)
    stage = BoardStage(board, request.path, words.goal(board.puzzle))
    return play_page.respond(
        request,
        stage,
        "editor/published.html",
        liked=lambda: player and player.likes.filter(board=board).exists(),
        own=player and board.author_id == player.pk,
        credited=lambda: Board.objects.public().filter(pk=board.source_id or 0).first(),
    )


@require_safe
def download(request: HttpRequest, slug: str) -> HttpResponse:
    board = _published(slug)
    return board_file(replace(board.puzzle, title=board.title))


@require_safe
@cache_control(public=True, max_age=HOUR)
def image(request: HttpRequest, slug: str) -> HttpResponse:
    board = get_object_or_404(Board.objects.public(), slug=slug)
    return HttpResponse(preview(board.puzzle, f"{board.difficulty.label}, par {board.par}"), "image/png")


@require_POST
def copy(request: HttpRequest, slug: str) -> HttpResponse:
    board, player = get_object_or_404(Board.objects.public(), slug=slug), player_of(request)
    if not player or not (board.author_id == player.pk or player.progress.filter(board=board, stars__gt=0).exists()):
        raise Problem("Finish the board first, and then you can edit a copy.", 403, back=board.get_absolute_url())
    return redirect(drafting.start(player, replace(board.puzzle, title=board.title), source=board))


@require_POST
def like(request: HttpRequest, slug: str) -> HttpResponse:
    board, liked = _published(slug), request.POST.get("liked") == "yes"
    liking.set_like(_account(request), board, liked)
    if wants_partial(request):
        return render(request, "editor/liked.html", {"board": board, "liked": liked})
    return redirect(board)


@require_POST
def report(request: HttpRequest, slug: str) -> HttpResponse:
    board, player = _published(slug), _account(request)
    said = cleaned(ReportForm(request.POST))
    with player.locked():
        REPORTS.spend(player.pk)
        Report.objects.update_or_create(said | {"at": timezone.now()}, player=player, board=board)
    messages.info(request, "Thank you. Staff will look at it.")
    return redirect(f"{board.get_absolute_url()}?result")


@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: HttpRequest, slug: str) -> HttpResponse:
    board = _published(slug)
    if board.author_id != _account(request).pk:
        raise Problem("Only its author can change this board.", 403, back=board.get_absolute_url())
    present = {"title": board.title, "note": board.note, "listed": board.listed}
    form = CorrectionForm(request.POST if request.method == "POST" else None, initial=present)
    if not form.is_valid():
        return render(request, "editor/correct.html", {"board": board, "form": form})
    board.title, board.note, board.listed = (form.cleaned_data[name] for name in present)
    board.save(update_fields=[*present, "search_text"])
    messages.info(request, f"Saved. It is {'listed in' if board.listed else 'withdrawn from'} the gallery.")
    return redirect(board)

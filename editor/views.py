"""The editor's pages and the gallery."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.dice_path import play_page
from games.dice_path.models import Board, Kind
from games.dice_path.stage import BoardStage
from games.players.htmx import wants_partial
from games.players.paging import Page, page_number
from games.players.visitors import player_for, player_of

from . import drafting, publishing
from .forms import ImportForm
from .models import Draft, Job


@require_http_methods(["GET", "HEAD", "POST"])
def desk(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(drafting.start(player_for(request), form.cleaned_data["text"]))
    player = player_of(request)
    drafts = player.drafts.filter(published_as=None).order_by("-updated") if player else []
    return render(request, "editor/desk.html", {"form": form, "drafts": drafts})


@require_safe
def draft(request: HttpRequest, slug: str) -> HttpResponse:
    found = get_object_or_404(Draft, slug=slug, author=player_of(request))
    template = "editor/solver.html" if wants_partial(request) else "editor/draft.html"
    return render(request, template, {"draft": found, "job": found.job(Job.Kind.PAR)})


@require_POST
@login_required
def publish(request: HttpRequest, slug: str) -> HttpResponse:
    found = get_object_or_404(Draft, slug=slug, author=player_of(request))
    try:
        return redirect(publishing.publish(found.author, found))
    except publishing.Unpublishable as refusal:
        messages.error(request, str(refusal))
        return redirect(found)


@require_safe
def gallery(request: HttpRequest) -> HttpResponse:
    boards = Board.objects.in_gallery().with_stars_of(player_of(request)).select_related("author")
    return render(request, "editor/gallery.html", {"page": Page(boards.order_by("-pk"), page_number(request), 24)})


@require_http_methods(["GET", "HEAD", "POST"])
def play(request: HttpRequest, slug: str) -> HttpResponse:
    board = get_object_or_404(Board.objects.public(), kind=Kind.PUBLISHED, slug=slug)
    return play_page.respond(request, BoardStage(board, request.path, board.note), "editor/published.html")

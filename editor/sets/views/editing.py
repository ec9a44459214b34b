"""Making a set, and arranging its boards."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from editor.sets import services
from editor.sets.forms import ArrangingForm, ChoosingForm, SetForm
from editor.sets.models import BoardSet
from editor.sets.presenters import SetPresenter, placed_in
from games.dice_path.models import Board
from games.players.models import Player
from games.players.presses import once
from games.players.visitors import account_of
from games.web.errors import Problem, cleaned
from games.web.htmx import wants_partial

from .finding import own_set

OFFERED = 60


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@once
def new(request: HttpRequest) -> HttpResponse:
    form = SetForm(request.POST if request.method == "POST" else None, initial=SetForm.initial_of(BoardSet()))
    if not form.is_valid():
        return render(request, "sets/new.html", {"form": form})
    return redirect("sets:edit", services.create(account_of(request), **form.cleaned_data).slug)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def edit(request: HttpRequest, slug: str) -> HttpResponse:
    author, found = own_set(request, slug)
    form = SetForm(request.POST if request.method == "POST" else None, initial=SetForm.initial_of(found))
    if form.is_valid():
        try:
            services.describe(author, found, **form.cleaned_data)
        except Problem as problem:
            form.add_error("link_only", str(problem))
        else:
            messages.info(request, _("Saved."))
            return redirect(found)
    return render(request, "sets/edit.html", _arrangement(author, found) | {"form": form})


@require_POST
def arrange(request: HttpRequest, slug: str) -> HttpResponse:
    author, found = own_set(request, slug)
    asked = cleaned(ArrangingForm(request.POST))
    board = get_object_or_404(Board.objects.published(), slug=asked["board"])
    if asked["do"] == "add":
        services.add(author, found, board)
        said = _("Added.")
    elif asked["do"] == "remove":
        services.remove(author, found, board)
        said = _("Taken out.")
    else:
        services.move(author, found, board, asked["to"])
        said = _("Moved to place %(place)d.") % {"place": asked["to"]}
    if wants_partial(request):
        return render(request, "sets/arrangement.html", _arrangement(author, found) | {"said": said})
    return redirect("sets:edit", slug)


def _arrangement(author: Player, found: BoardSet) -> dict[str, Any]:
    own = author.boards.filter(listed=True, hidden=False).exclude(entries__board_set=found)
    return {
        "board_set": found,
        "entries": found.entries.select_related("board"),
        "journey": SetPresenter(found, author),
        "offered": (own if found.link_only else own.in_gallery()).order_by("-pk")[:OFFERED],
    }


@require_POST
@once
def collect(request: HttpRequest, slug: str) -> HttpResponse:
    """Adds a board from its own page."""
    author, board = account_of(request), get_object_or_404(Board.objects.published().public(), slug=slug)
    chosen = cleaned(ChoosingForm(request.POST))
    found = services.add_to_chosen(author, board, chosen["set"], chosen["new_set"], chosen["link_only"] is not False)
    messages.info(request, placed_in(found))
    return redirect("sets:edit", found.slug)


@require_POST
@once
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    author, found = own_set(request, slug)
    services.delete(author, found)
    messages.info(request, _("Deleted “%(set)s”. Its boards are still there.") % {"set": found})
    return redirect("sets:index")

"""The list of a player's drafts and boards, and the ways to start a draft."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django.views.decorators.http import require_http_methods, require_POST

from editor.forms import ImportForm, SurpriseForm
from editor.services import drafts
from games.engines import dice_path
from games.players.limits import MINUTE, Limit, address
from games.players.presses import once
from games.players.visitors import player_for, player_of
from games.web.errors import Problem, cleaned
from games.web.htmx import wants_partial
from games.web.lanes import Lane, lane
from games.web.words import sentences

PAGE_SIZE = 24
REFUSED_IMPORTS = Limit("refused_imports", 10, MINUTE, gettext_lazy("The limit is %(most)d refused imports a minute."))


@lane(Lane.SLOW, "POST")
@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _desk(request, ImportForm())
    # Reading is the cost, so it is paid for first. An import that makes drafts is refunded, and counts as those.
    player = player_of(request)
    who = player.pk if player else address(request)
    REFUSED_IMPORTS.spend(who)
    form = ImportForm(request.POST, request.FILES)
    valid = form.is_valid()
    if form.notice:
        messages.error(request, form.notice)  # an error stays in view long enough to read
    if not valid:
        return _desk(request, form)
    return _import(request, form.cleaned_data["puzzles"], form.cleaned_data["note"], who)


def _desk(request: HttpRequest, form: ImportForm) -> HttpResponse:
    context: dict[str, object] = {"form": form, "wish": SurpriseForm()}
    if player := player_of(request):
        boards = player.boards.with_stars_of(player).select_related("author").order_by("-pk")
        # A page past the end is the last, since deleting drafts shortens the list.
        context["drafts"] = Paginator(player.drafts.unpublished(), PAGE_SIZE).get_page(request.GET.get("drafts"))
        context["boards"] = Paginator(boards, PAGE_SIZE).get_page(request.GET.get("boards"))
    return render(request, "editor/desk.html", context)


@once
def _import(request: HttpRequest, puzzles: list[dice_path.Board], note: str, who: object) -> HttpResponse:
    reply = _import_all(request, puzzles, note) if puzzles[1:] else _import_one(request, puzzles[0], note)
    REFUSED_IMPORTS.refund(who)
    return reply


def _import_one(request: HttpRequest, puzzle: dice_path.Board, note: str) -> HttpResponse:
    draft = drafts.start(player_for(request), puzzle, note)
    # The editor's script saves a conflicting version this way, and stays on its page.
    created = HttpResponse(status=201, headers={"Location": draft.get_absolute_url()})
    return created if wants_partial(request) else redirect(draft)


def _import_all(request: HttpRequest, puzzles: list[dice_path.Board], note: str) -> HttpResponse:
    try:
        made = drafts.start_all(player_for(request), puzzles, note)
    except Problem as problem:
        cause = sentences(_("None of the %(count)d boards was imported.") % {"count": len(puzzles)}, problem)
        raise Problem(cause, problem.status, back=problem.back, retry_after=problem.retry_after) from problem
    unfinished = sum(bool(draft.faults) for draft in made)
    imported = ngettext("Imported %(count)d board as a draft.", "Imported %(count)d boards as drafts.", len(made))
    caution = ngettext(
        "%(count)d cannot be played yet, and the editor will show why.",
        "%(count)d cannot be played yet, and the editor will show why.",
        unfinished,
    )
    messages.info(request, sentences(imported % {"count": len(made)}, unfinished and caution % {"count": unfinished}))
    return redirect("editor:desk")


@require_POST
@once
def blank(request: HttpRequest) -> HttpResponse:
    return redirect(drafts.start(player_for(request), drafts.blank()))


@require_POST
@once
def surprise(request: HttpRequest) -> HttpResponse:
    wish = cleaned(SurpriseForm(request.POST))
    return redirect(drafts.start_surprise(player_for(request), **wish))

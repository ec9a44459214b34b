"""The list of sets, one set, a board inside it, and its finale."""

from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from editor import opinions
from editor.archives import as_zip
from editor.gallery.forms import ReportForm
from editor.gallery.previews import set_preview
from editor.gallery.views import PublishedBoardView
from editor.sets.forms import SetSearchForm
from editor.sets.models import BoardSet
from editor.sets.presenters import ON_A_COVER, SetPresenter, covers, span_of
from editor.views.downloads import attachment
from games.dice_path.models import Progress
from games.dice_path.presenters import endings
from games.dice_path.services.progress import Advance
from games.dice_path.words.play import locked
from games.players.limits import HOUR
from games.players.visitors import account_of, player_of
from games.web.celebrations import Celebration
from games.web.errors import Problem, cleaned
from games.web.htmx import wants_partial
from games.web.lanes import Lane, lane
from games.web.paging import paginate

from .finding import boards_of, set_named

PAGE_SIZE = 12


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    player, search = player_of(request), SetSearchForm(request.GET)
    page = paginate(request, search.sets().select_related("author"), PAGE_SIZE)
    own = player.sets.select_related("author").order_by("-updated") if player and not wants_partial(request) else []
    context = {"search": search, "page": page, "covers": covers(page, player), "own": covers(own, player)}
    return render(request, "sets/index.html", context)


@require_safe
def board_set(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "sets/set.html", _context(request, set_named(slug, player_of(request))))


@require_safe
def finale(request: HttpRequest, slug: str) -> HttpResponse:
    context = _context(request, found := set_named(slug))
    if not context["journey"].stars:
        return redirect(found)
    others = BoardSet.objects.listed().exclude(pk=found.pk).select_related("author").order_by("-by_site", "-id")
    return render(request, "sets/finale.html", context | {"covers": covers(others[:3], player_of(request))})


def _context(request: HttpRequest, found: BoardSet) -> dict[str, Any]:
    player = player_of(request)
    return {
        "board_set": found,
        "journey": SetPresenter(found, player),
        "own": player and found.author_id == player.pk,
        "liked": opinions.likes(player, found),
    }


class SetBoardView(PublishedBoardView):
    """A move is taken whatever has become of the set, so that none is lost. The board's own address would take it."""

    template_name = "sets/board.html"

    def dispatch(self, request: HttpRequest, slug: str, of_set: str = "") -> HttpResponseBase:
        if request.method != "POST":
            self.board_set = set_named(of_set, player_of(request))
            self.journey = SetPresenter(self.board_set, player_of(request))
            card = self.journey.card_of(slug)
            if not card:
                return self._turn_back(_("That board is not in this set any more."))
            if not card.unlocked:
                return self._turn_back(locked(card.number))
            self.card = card
        return super().dispatch(request, slug)

    def get_context_data(self) -> dict[str, Any]:
        place = {"board_set": self.board_set, "card": self.card, "following": self.journey.after(self.card)}
        return super().get_context_data() | place

    def celebration(self, progress: Progress, advance: Advance) -> Celebration | None:
        return self._end_of_set(advance) or super().celebration(progress, advance)

    def _end_of_set(self, advance: Advance) -> Celebration | None:
        player = player_of(self.request)
        try:
            found = set_named(self.kwargs["of_set"], player)
        except Problem:
            return None
        journey = SetPresenter(found, player)
        if not journey.card_of(self.board.slug):
            return None
        return endings.of_run(str(found), _("Set complete"), [card.stars for card in journey.cards], advance)

    def _turn_back(self, cause: str) -> HttpResponse:
        messages.info(self.request, cause)
        return redirect(self.board_set)


@lane(Lane.SLOW)
@require_safe
def download(request: HttpRequest, slug: str) -> HttpResponse:
    found = set_named(slug, player_of(request))
    puzzles = [replace(board.puzzle, title=board.title) for board in boards_of(found)]
    return attachment(as_zip(puzzles), "application/zip", str(found), "zip")


@lane(Lane.SLOW)
@require_safe
@cache_control(public=True, max_age=HOUR)
def image(request: HttpRequest, slug: str) -> HttpResponse:
    boards = list(set_named(slug).boards())
    count = ngettext("%(count)d board", "%(count)d boards", len(boards)) % {"count": len(boards)}
    picture = set_preview(tuple(board.puzzle for board in boards[:ON_A_COVER]), f"{count}\n{span_of(boards)}")
    return HttpResponse(picture, "image/png")


@require_POST
def like(request: HttpRequest, slug: str) -> HttpResponse:
    found, liked = set_named(slug), request.POST.get("liked") == "yes"
    opinions.set_like(account_of(request), found, liked)
    if wants_partial(request):
        return render(request, "sets/like.html", {"board_set": found, "liked": liked})
    return redirect(found)


@require_POST
def report(request: HttpRequest, slug: str) -> HttpResponse:
    found, player = set_named(slug), account_of(request)
    opinions.report(player, found, cleaned(ReportForm(request.POST))["reason"])
    messages.info(request, opinions.THANKS)
    return redirect(found)

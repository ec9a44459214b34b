"""The list of a player's drafts and boards, and the ways to start a draft."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from editor.forms import ImportForm, SurpriseForm
from editor.services import drafts
from games.players.visitors import player_for, player_of
from games.web.errors import cleaned
from games.web.htmx import wants_partial


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    valid = form.is_valid()
    if form.notice:
        messages.error(request, form.notice)  # an error stays in view long enough to read
    if valid:
        draft = drafts.start(player_for(request), **form.cleaned_data)
        # The editor's script saves a conflicting version this way, and stays on its page.
        created = HttpResponse(status=201, headers={"Location": draft.get_absolute_url()})
        return created if wants_partial(request) else redirect(draft)
    context: dict[str, object] = {"form": form, "wish": SurpriseForm()}
    if player := player_of(request):
        context["drafts"] = player.drafts.unpublished()
        context["boards"] = player.boards.with_stars_of(player).select_related("author").order_by("-pk")
    return render(request, "editor/desk.html", context)


@require_POST
def blank(request: HttpRequest) -> HttpResponse:
    return redirect(drafts.start(player_for(request), drafts.blank()))


@require_POST
def surprise(request: HttpRequest) -> HttpResponse:
    wish = cleaned(SurpriseForm(request.POST))
    return redirect(drafts.start_surprise(player_for(request), **wish))

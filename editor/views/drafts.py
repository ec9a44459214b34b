"""One draft: drawing, saving, test-playing and publishing it."""

from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from editor.forms import ContentForm, SaveForm, TitleForm
from editor.models import Draft, Job
from editor.presenters import for_script, tools
from editor.services import drafts, publishing
from editor.sets import services as sets
from editor.sets.forms import PlacingForm
from editor.solving.results import Findings
from games.dice_path.models import Board
from games.dice_path.presenters.play import Playable
from games.dice_path.views.play import PlayView
from games.dice_path.words import faults
from games.dice_path.words.play import goal
from games.engines.dice_path import Solution, limits
from games.players.presses import once
from games.players.visitors import player_of
from games.web.errors import Problem, cleaned
from games.web.htmx import wants_partial
from games.web.words import sentences

from .downloads import board_file


def _own(request: HttpRequest, slug: str) -> Draft:
    """To anyone but its author, staff included, a draft does not exist."""
    author = player_of(request)
    if author and (found := author.drafts.filter(slug=slug).first()):
        return found
    cause = _("This draft was deleted, or is not yours. If it belongs to your account, sign in.")
    raise Problem(cause, 404, back=reverse("editor:desk"))


@require_safe
def draft(request: HttpRequest, slug: str) -> HttpResponse:
    """While a surprise is being invented, the page polls this. Whatever ends the wait reloads it."""
    try:
        found = _own(request, slug)
    except Problem:
        if wants_partial(request):
            return HttpResponseClientRefresh()
        raise
    if (surprise := Findings(found).jobs.get(Job.Kind.SURPRISE)) and surprise.state != Job.State.DONE:
        return render(request, "editor/inventing.html", {"draft": found, "job": surprise})
    if wants_partial(request):
        return HttpResponseClientRefresh()
    return redirect(found.published_as) if found.published_as else _editor(request, found)


def _editor(request: HttpRequest, draft: Draft, status: int = 200, **context: object) -> HttpResponse:
    setup = for_script(draft)
    context |= {"draft": draft, "findings": Findings(draft), "setup": setup, "tools": tools()}
    context["return_to"] = draft.get_absolute_url()
    return render(request, "editor/draft.html", context, status=status)


@require_safe
def solver(request: HttpRequest, slug: str) -> HttpResponse:
    findings = Findings(_own(request, slug))
    if findings.draft.published_as_id:
        raise Problem(drafts.PUBLISHED_ELSEWHERE, 410)
    if request.GET.get("seen") == findings.summary:
        return HttpResponse(status=204)
    return render(request, "editor/solver.html", {"draft": findings.draft, "findings": findings})


@require_POST
def save(request: HttpRequest, slug: str) -> HttpResponse:
    found, form = _own(request, slug), SaveForm(request.POST)
    if not wants_partial(request) and not form.is_valid():
        return _editor(request, found, 400, typed=form)
    posted = cleaned(form)
    content = {name: posted.pop(name) for name in ("title", "note", "layout")}
    try:
        drafts.save(found, content, **posted)
    except drafts.Conflict:
        if wants_partial(request):
            return JsonResponse({"content": found.content, "version": found.version}, status=409)
        form.add_error(
            None, _("This draft changed in another tab, as drawn here. Save again to replace it with yours.")
        )
        return _editor(request, found, 409, typed=form)
    if not wants_partial(request):
        return redirect(found)
    context = {"draft": found, "findings": Findings(found), "out_of_band": True}
    reply = render(request, "editor/solver.html", context)
    reply["Draft-Version"] = found.version
    return reply


@require_POST
def retry(request: HttpRequest, slug: str) -> HttpResponse:
    drafts.retry(found := _own(request, slug))
    return redirect(found)


@require_POST
def rename(request: HttpRequest, slug: str) -> HttpResponse:
    drafts.rename(_own(request, slug), cleaned(TitleForm(request.POST))["title"])
    messages.info(request, _("Renamed."))
    return redirect("editor:desk")


@require_POST
@once
def duplicate(request: HttpRequest, slug: str) -> HttpResponse:
    found = _own(request, slug)
    title = (_("Copy of %(title)s") % {"title": found})[: limits.TITLE].strip()
    drafts.start(found.author, replace(found.puzzle, title=title), found.note, found.source)
    messages.info(request, _("Made “%(title)s”.") % {"title": title})
    return redirect("editor:desk")


@require_POST
@once
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    drafts.delete(found := _own(request, slug))
    messages.info(request, _("Deleted “%(title)s”.") % {"title": found})
    # Back to the same page of drafts.
    return redirect(reverse("editor:desk", query=request.GET))


@require_safe
def download(request: HttpRequest, slug: str) -> HttpResponse:
    return board_file(_own(request, slug).puzzle)


class TestPlayView(PlayView):
    template_name = "editor/test_play.html"

    def dispatch(self, request: HttpRequest, slug: str) -> HttpResponseBase:
        self.draft = draft = _own(request, slug)
        if draft.faults:
            messages.error(request, sentences(_("It cannot be played yet."), faults.cause(draft.faults[0])))
            return redirect(draft)
        solution = Findings(draft).solution or Solution()
        introduction = sentences(_("Test play."), goal(draft.puzzle))
        self.playable = Playable(draft.puzzle, request.path, introduction, solution.par, solution.two_star)
        return super().dispatch(request)

    def get_context_data(self) -> dict[str, Any]:
        return {"draft": self.draft}


@require_POST
@once
def publish(request: HttpRequest, slug: str) -> HttpResponse:
    found = _own(request, slug)
    if not found.author.has_account:
        messages.info(request, _("Publishing takes an account. Your draft comes with you."))
        return redirect_to_login(f"{found.get_absolute_url()}?publish", "account_signup")
    content, placing = cleaned(ContentForm(request.POST)), cleaned(PlacingForm(request.POST))
    try:
        board = _publish_and_place(found, content, placing)
    except publishing.Unpublishable as refusal:
        found.title, found.note = content["title"], content["note"]
        twin = refusal.twin
        may_relist = twin and twin.author_id == found.author_id and not twin.listed and not twin.hidden
        return _editor(request, found, 409, refusal=refusal, may_relist=may_relist, placing=placing)
    return redirect(board)


def _publish_and_place(draft: Draft, content: dict[str, Any], placing: dict[str, Any]) -> Board:
    """What another tab has published stays where that tab put it."""
    with draft.author.locked():
        is_new = Draft.objects.unpublished().filter(pk=draft.pk).exists()
        board = publishing.publish(draft, **content, link_only=bool(placing["link_only"]))
        if is_new and placing["set"]:
            try:
                sets.add_to_chosen(draft.author, board, placing["set"], placing["new_set"], board.link_only)
            except Problem as problem:
                raise publishing.Unpublishable(str(problem)) from problem
    return board

"""Opening a group, and what its owner can change about it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from editor.groups.forms import AdmissionForm, GroupForm, LeagueForm
from editor.groups.models import LONGEST_NICKNAME
from editor.groups.services import groups
from editor.sets.views.finding import set_named
from games.players.presses import once
from games.players.visitors import account_of
from games.web.errors import cleaned

from .finding import owned


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@once
def open_group(request: HttpRequest, slug: str) -> HttpResponse:
    board_set, player = set_named(slug), account_of(request)
    player.check_not_suspended()
    form = GroupForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(groups.open_group(player, board_set, form.cleaned_data["name"]))
    return render(request, "groups/open.html", {"board_set": board_set, "form": form})


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@once
def open_league(request: HttpRequest) -> HttpResponse:
    player = account_of(request)
    player.check_not_suspended()
    posted = request.POST if request.method == "POST" else None
    form = LeagueForm(posted, initial={"nickname": player.name[:LONGEST_NICKNAME]})
    if form.is_valid():
        return redirect(groups.open_league(player, **form.cleaned_data))
    return render(request, "groups/open_league.html", {"form": form})


@require_POST
def rename(request: HttpRequest, slug: str) -> HttpResponse:
    group = owned(request, slug)
    groups.rename(group.owner, group, cleaned(GroupForm(request.POST))["name"])
    return redirect("groups:results", slug)


@require_POST
@once
def change_code(request: HttpRequest, slug: str) -> HttpResponse:
    group = owned(request, slug)
    groups.change_code(group.owner, group)
    messages.info(request, _("The group has a new code. The old one no longer works."))
    return redirect(group)


@require_POST
def admit(request: HttpRequest, slug: str) -> HttpResponse:
    group = owned(request, slug)
    groups.set_admission(group.owner, group, cleaned(AdmissionForm(request.POST))["admits"])
    return redirect(group)


@require_POST
def close(request: HttpRequest, slug: str) -> HttpResponse:
    group = owned(request, slug)
    groups.close(group.owner, group)
    return redirect("groups:results", slug)


@require_POST
def reopen(request: HttpRequest, slug: str) -> HttpResponse:
    group = owned(request, slug)
    groups.reopen(group.owner, group)
    messages.info(request, _("The group is open again. Each member’s results go on once they press “Carry on”."))
    return redirect("groups:results" if group.is_league or group.set_to_play else "groups:sets", slug)


@require_POST
@once
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    group = owned(request, slug)
    groups.delete(group.owner, group)
    messages.info(request, _("The group is deleted."))
    return redirect("sets:index")

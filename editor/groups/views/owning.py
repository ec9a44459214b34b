"""What only a group's owner can do: open it, see its results and look after it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from editor.groups import services
from editor.groups.forms import AdmissionForm, GroupForm, NicknameForm
from editor.groups.models import Group, Member
from editor.groups.presenters import Grid
from editor.sets.views.finding import set_named
from games.players.presses import once
from games.players.visitors import account_of, player_of
from games.web.errors import cleaned
from games.web.lanes import Lane, lane


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@once
def open_group(request: HttpRequest, slug: str) -> HttpResponse:
    board_set, player = set_named(slug), account_of(request)
    player.check_not_suspended()
    form = GroupForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(services.open_group(player, board_set, form.cleaned_data["name"]))
    return render(request, "groups/open.html", {"board_set": board_set, "form": form})


@require_safe
def results(request: HttpRequest, slug: str) -> HttpResponse:
    """A suspended owner gets no results, but can still close or delete the group."""
    group = _owned(request, slug)
    grid = None if group.owner.suspended else Grid(group)
    context = {"group": group, "grid": grid, "form": GroupForm(initial={"name": group.name})}
    return render(request, "groups/results.html", context)


@require_safe
def grid(request: HttpRequest, slug: str) -> HttpResponse:
    """The results page polls this, naming the stamp of what it shows."""
    now = Grid(_with_results(request, slug))
    if request.GET.get("seen") == now.stamp:
        return HttpResponse(status=204)
    return render(request, "groups/grid.html", {"group": now.group, "grid": now})


@lane(Lane.SLOW)
@require_safe
def download(request: HttpRequest, slug: str) -> HttpResponse:
    group = _with_results(request, slug)
    name = f"{slugify(group.name, allow_unicode=True) or 'group'}-results.csv"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(Grid(group).as_csv(), "text/csv; charset=utf-8", headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
def member(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    found = _member(_with_results(request, slug), number)
    form = NicknameForm(request.POST if request.method == "POST" else None, initial={"nickname": found.name_for_owner})
    if form.is_valid():
        try:
            services.rename_member(found.group.owner, found, form.cleaned_data["nickname"])
        except services.NicknameTaken:
            form.add_error("nickname", "Another member has that nickname.")
        else:
            return redirect("groups:results", slug)
    return render(request, "groups/member.html", {"group": found.group, "member": found, "form": form})


@require_POST
@once
def remove_member(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    found = _member(_with_results(request, slug), number)
    services.remove_member(found.group.owner, found)
    messages.info(request, f"{found.name_for_owner} is no longer in the group.")
    return redirect("groups:results", slug)


@require_POST
def rename(request: HttpRequest, slug: str) -> HttpResponse:
    group = _owned(request, slug)
    services.rename(group.owner, group, cleaned(GroupForm(request.POST))["name"])
    return redirect("groups:results", slug)


@require_POST
def admit(request: HttpRequest, slug: str) -> HttpResponse:
    group = _owned(request, slug)
    services.set_admission(group.owner, group, cleaned(AdmissionForm(request.POST))["admits"])
    return redirect(group)


@require_POST
def close(request: HttpRequest, slug: str) -> HttpResponse:
    group = _owned(request, slug)
    services.close(group.owner, group)
    return redirect("groups:results", slug)


@require_POST
@once
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    group = _owned(request, slug)
    services.delete(group.owner, group)
    messages.info(request, "The group is deleted.")
    return redirect("sets:index")


def _owned(request: HttpRequest, slug: str) -> Group:
    return get_object_or_404(Group.objects.select_related("owner", "board_set"), slug=slug, owner=player_of(request))


def _with_results(request: HttpRequest, slug: str) -> Group:
    group = _owned(request, slug)
    group.owner.check_not_suspended()
    return group


def _member(group: Group, number: int) -> Member:
    return get_object_or_404(group.members.select_related("player"), pk=number)

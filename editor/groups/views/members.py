"""A group's members and their personal codes, for its owner."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from editor.groups.forms import NicknameForm
from editor.groups.presenters.grid import in_order
from editor.groups.services import members
from games.players.presses import once
from games.web.invitations import Invitation

from .finding import member_of, with_results


@require_safe
def index(request: HttpRequest, slug: str) -> HttpResponse:
    """On paper it is a slip for each guest."""
    group = with_results(request, slug)
    context = {"group": group, "members": in_order(group), "door": Invitation(request, reverse("join"))}
    return render(request, "groups/members.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def member(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    found = member_of(with_results(request, slug), number)
    form = NicknameForm(request.POST if request.method == "POST" else None, initial={"nickname": found.name_for_others})
    if form.is_valid():
        try:
            members.rename(found.group.owner, found, form.cleaned_data["nickname"])
        except members.NicknameTaken:
            form.add_error("nickname", _("Another member has that nickname."))
        else:
            return redirect("groups:results", slug)
    context = {"group": found.group, "member": found, "form": form, "door": Invitation(request, reverse("join"))}
    return render(request, "groups/member.html", context)


@require_POST
@once
def change_code(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    found = member_of(with_results(request, slug), number)
    members.change_code(found.group.owner, found)
    messages.info(request, _("They have a new code. The old one no longer works."))
    return redirect("groups:member", slug, number)


@require_POST
@once
def remove(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    found = member_of(with_results(request, slug), number)
    members.remove(found.group.owner, found)
    messages.info(request, _("%(nickname)s is no longer in the group.") % {"nickname": found.name_for_others})
    return redirect("groups:results", slug)

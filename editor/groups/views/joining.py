"""What anyone with a group's link can do: join it, leave it, report it, and make way for the next person."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST

from editor import opinions
from editor.gallery.forms import ReportForm
from editor.groups.forms import NicknameForm
from editor.groups.models import Group, Member
from editor.groups.presenters.league import Table
from editor.groups.services import members
from games.players.visitors import account_of, player_for, player_of, session_of
from games.web.errors import cleaned
from games.web.htmx import wants_partial
from games.web.invitations import Invitation
from games.web.redirects import onward

from .finding import group_named

SHOWN_ON_JOINING = 3
TAKEN = gettext_lazy(
    "Someone in this group has that nickname already. Add an initial or a number. "
    "If it was you on another device, ask the group’s owner for your personal code."
)


@require_http_methods(["GET", "HEAD", "POST"])
def group_page(request: HttpRequest, slug: str) -> HttpResponse:
    group, player = group_named(slug), player_of(request)
    form = NicknameForm(request.POST if request.method == "POST" else None)
    if form.is_valid() and _join(request, group, form):
        return redirect(group.set_to_play or group)
    if player == group.owner:
        return _invitation(request, group)
    memberships = Member.objects.of(player)
    if member := memberships.filter(group=group).first():
        return _own_page(request, member)
    shown = group.board_set.boards()[:SHOWN_ON_JOINING] if group.board_set else None
    context = {"group": group, "form": form, "elsewhere": memberships.first(), "boards": shown}
    return render(request, "groups/join.html", context)


@require_POST
def carry_on(request: HttpRequest, slug: str) -> HttpResponse:
    group = group_named(slug)
    if player := player_of(request):
        members.carry_on(player, group)
    return redirect(onward(request) or group)


@require_POST
def leave(request: HttpRequest, slug: str) -> HttpResponse:
    group = group_named(slug)
    if player := player_of(request):
        members.leave(player, group)
    messages.info(request, _("You have left the group. It no longer shows your results."))
    return redirect(group)


@require_http_methods(["GET", "HEAD", "POST"])
def not_you(request: HttpRequest, slug: str) -> HttpResponse:
    group, player = group_named(slug), player_of(request)
    if request.method == "POST":
        if player or session_of(request).is_replaced:
            # A guest keeps their row in the grid, and is pruned a year on like any other.
            auth.logout(request)
    elif player:
        memberships = Member.objects.of(player)
        member = memberships.filter(group=group).first() or memberships.first()
        return render(request, "groups/not_you.html", {"group": group, "member": member})
    return redirect(group)


@require_POST
def report(request: HttpRequest, slug: str) -> HttpResponse:
    group = group_named(slug)
    opinions.report(account_of(request), group, cleaned(ReportForm(request.POST))["reason"])
    messages.info(request, opinions.THANKS)
    return redirect(group)


def _invitation(request: HttpRequest, group: Group) -> HttpResponse:
    """It has no results, since this is the page to put on a projector."""
    if wants_partial(request):
        return render(request, "groups/arrivals.html", {"group": group})
    links = {"invitation": Invitation(request, group.get_absolute_url()), "door": Invitation(request, reverse("join"))}
    return render(request, "groups/invite.html", {"group": group, **links})


def _own_page(request: HttpRequest, member: Member) -> HttpResponse:
    group = member.group
    earlier = group.lessons.filter(board_set__hidden=False, board_set__deleted=False).select_related("board_set")
    context = {
        "group": group,
        "member": member,
        "earlier": [lesson.board_set for lesson in earlier.order_by("-pk") if lesson.board_set != group.board_set],
        "table": Table(group, member.player) if group.is_league and not group.hidden else None,
    }
    return render(request, "groups/joined.html", context)


def _join(request: HttpRequest, group: Group, form: NicknameForm) -> bool:
    nickname = form.cleaned_data["nickname"]
    try:
        # Asked before as well as under the lock, so that a refusal starts no guest.
        members.check_may_join(player_of(request), group, nickname)
        members.join(player_for(request), group, nickname)
    except members.NicknameTaken:
        form.add_error("nickname", TAKEN)
        return False
    return True

"""What anyone with a group's link can do: join it, leave it, and make way for the next person."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from editor.groups import services
from editor.groups.forms import NicknameForm
from editor.groups.models import Group, Member
from games.players.visitors import player_for, player_of, session_of
from games.web.htmx import wants_partial
from games.web.invitations import Invitation

SHOWN_ON_JOINING = 3
TAKEN = (
    "Someone in this group has that nickname already. Add an initial or a number. "
    "If it was you on another device, tell the group’s owner."
)


@require_http_methods(["GET", "HEAD", "POST"])
def group_page(request: HttpRequest, slug: str) -> HttpResponse:
    """Its owner gets the invitation and no results, since this is the page to put on a projector."""
    group, player = _group(slug), player_of(request)
    form = NicknameForm(request.POST if request.method == "POST" else None)
    if form.is_valid() and _join(request, group, form):
        return redirect(group.board_set)
    if player == group.owner:
        if wants_partial(request):
            return render(request, "groups/arrivals.html", {"group": group})
        invitation = Invitation(request, group.get_absolute_url())
        return render(request, "groups/invite.html", {"group": group, "invitation": invitation})
    memberships = Member.objects.of(player)
    if member := memberships.filter(group=group).first():
        return render(request, "groups/joined.html", {"group": group, "member": member})
    shown = group.board_set.boards()[:SHOWN_ON_JOINING]
    context = {"group": group, "form": form, "elsewhere": memberships.first(), "boards": shown}
    return render(request, "groups/join.html", context)


@require_POST
def leave(request: HttpRequest, slug: str) -> HttpResponse:
    group = _group(slug)
    if player := player_of(request):
        services.leave(player, group)
    messages.info(request, "You have left the group. Its owner no longer sees your results.")
    return redirect(group)


@require_http_methods(["GET", "HEAD", "POST"])
def not_you(request: HttpRequest, slug: str) -> HttpResponse:
    group, player = _group(slug), player_of(request)
    if request.method == "POST":
        if player or session_of(request).is_replaced:
            # A guest keeps their row in the grid, and is pruned a year on like any other.
            auth.logout(request)
    elif player:
        memberships = Member.objects.of(player)
        member = memberships.filter(group=group).first() or memberships.first()
        return render(request, "groups/not_you.html", {"group": group, "member": member})
    return redirect(group)


def _group(slug: str) -> Group:
    return get_object_or_404(Group.objects.select_related("owner", "board_set"), slug=slug)


def _join(request: HttpRequest, group: Group, form: NicknameForm) -> bool:
    nickname = form.cleaned_data["nickname"]
    try:
        # Asked before as well as under the lock, so that a refusal starts no guest.
        services.check_may_join(player_of(request), group, nickname)
        services.join(player_for(request), group, nickname)
    except services.NicknameTaken:
        form.add_error("nickname", TAKEN)
        return False
    return True

"""/join/, where a group's code leads to the group, and a personal code brings a membership to this device."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from editor.groups.forms import CodeForm
from editor.groups.models import Group, Member
from editor.groups.services import members
from games.players.limits import HOUR, Limit, address
from games.players.visitors import player_for, player_of, session_of

# The browser's limit comes first, so that one pupil's guessing does not use up the whole school's.
FROM_A_BROWSER = Limit("wrong_codes", 30, HOUR, gettext_lazy("The limit is %(most)d wrong codes an hour."))
FROM_AN_ADDRESS = Limit(
    "wrong_codes_from_one_address",
    300,
    HOUR,
    gettext_lazy("The limit is %(most)d wrong codes an hour from one network."),
)


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        found = _holder_of(request, form.cleaned_data["code"])
        if isinstance(found, Group):
            return redirect(found)
        if found:
            return _come_back(request, found)
        form.add_error("code", _("That code does not work. Check it, or ask whether it has been changed."))
    return render(request, "groups/code.html", {"form": form})


def _holder_of(request: HttpRequest, code: str) -> Group | Member | None:
    """Past a limit a right code is refused too, or guessing could go on."""
    spenders = {FROM_A_BROWSER: session_of(request).token_hash, FROM_AN_ADDRESS: address(request)}
    for limit, who in spenders.items():
        limit.spend(who)
    member = Member.objects.guests().select_related("player", "group__owner", "group__board_set").filter(code=code)
    found = Group.objects.filter(code=code).first() or member.first()
    if found:
        for limit, who in spenders.items():
            limit.refund(who)
    return found


def _come_back(request: HttpRequest, member: Member) -> HttpResponse:
    """Anyone who is playing here is asked first. `who` is their answer: "other", or "same" person."""
    group, answer = member.group, request.POST.get("who")
    members.check_may_move(member, player_of(request))
    if player_of(request) != member.player and answer == "other":
        auth.logout(request)  # which may give the browser back to a guest who was set aside
    here = player_of(request)
    if here and here != member.player:
        theirs = Member.objects.of(here)
        in_this_group = theirs.filter(group=group).first()
        if answer != "same" or in_this_group:
            context = {"group": group, "coming": member, "member": in_this_group or theirs.first()}
            offers = {
                "may_be_the_same": not in_this_group,
                "was_here": not in_this_group and member.moved_from == here.pk,
            }
            return render(request, "groups/coming_back.html", {**context, **offers})
    members.move(member, player_for(request))
    messages.info(request, _("Welcome back, %(nickname)s.") % {"nickname": member.nickname})
    return redirect(group.set_to_play or group)

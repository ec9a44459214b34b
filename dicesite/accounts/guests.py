"""What becomes of a browser's guest when someone signs in there, and out again."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext as _

from editor.groups.models import Member
from games.players.models import Player
from games.players.visitors import player_of, session_of

from . import account_data
from .models import User


@receiver(user_logged_in)
def name_the_account(request: HttpRequest, user: User, **details: Any) -> None:
    """On the session's row, so that one query finds both."""
    session_of(request).hand_to(user.player)


def whose_play(request: HttpRequest) -> forms.ChoiceField | None:
    """The question for a form that signs in. A guest in a group is likely to be at a shared computer."""
    guest = player_of(request)
    member = Member.objects.of(guest).first() if guest and not guest.has_account else None
    if not member:
        return None
    names = {"nickname": member.name_for_self, "group": member.group.public_name}
    label = _("%(nickname)s, of %(group)s, has been playing in this browser. Is that you?") % names
    if member.group.hidden:
        label = _("A member of a group has been playing in this browser. Is that you?")
    question = forms.ChoiceField(
        label=label,
        # The yes names the guest, so that a page left open cannot answer for the next one.
        choices=[
            (str(member.player_id), _("Yes. Bring that play to my account.")),
            ("no", _("No. Keep it for them, until I sign out.")),
        ],
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(["required", "invalid_choice"], _("Say whose play this is.")),
    )
    question.template_name = "account/whose_play.html"  # type: ignore[attr-defined]
    return question


def is_in_a_group_of(guest: Player | None, account: Player) -> bool:
    return Member.objects.of(guest).filter(group__owner=account).exists()


def bring_or_set_aside(request: HttpRequest, guest: Player, account: Player) -> None:
    """A member never becomes their group's owner."""
    is_theirs = not guest.memberships.exists() or request.POST.get("play") == str(guest.pk)
    if is_theirs and not is_in_a_group_of(guest, account):
        account_data.merge(guest, account)
        messages.info(request, _("Your progress is kept."))
    else:
        session_of(request).set_aside(guest)
        messages.info(request, _("What was played here stays with its player, and comes back when you sign out."))

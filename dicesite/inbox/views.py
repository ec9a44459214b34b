"""The inbox, who may reach a player, and a profile's Challenge button."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from dicesite.accounts.views import player_named
from games.five_dice.services import same_dice
from games.players.models import Player
from games.players.visitors import player_for, player_of
from games.web.errors import cleaned
from games.web.paging import paginate

from . import blocking
from .forms import BlockingForm
from .presenters import lines_of

BLOCKS_A_PAGE = 50


@require_safe
def inbox(request: HttpRequest) -> HttpResponse:
    player, opened = player_of(request), timezone.now()
    lines = lines_of(player, player.notices.in_the_inbox()) if player else []
    if player and request.method == "GET" and any(line.is_new for line in lines):
        player.notices.in_the_inbox().unread().filter(at__lte=opened).update(is_read=True)
    return render(request, "inbox/inbox.html", {"lines": lines})


@require_http_methods(["GET", "HEAD", "POST"])
def blocked(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        player = player_of(request)
        blocks = player.blocks.select_related("blocked").order_by("-pk") if player else None
        page = None if blocks is None else paginate(request, blocks, BLOCKS_A_PAGE)
        return render(request, "inbox/blocked.html", {"page": page})
    asked, player = cleaned(BlockingForm(request.POST)), player_for(request)
    if asked["block"]:
        name = blocking.block(player, asked["block"]).public_name
        messages.info(request, _("%(name)s is blocked, and is not told. You can undo that here.") % {"name": name})
    if asked["unblock"]:
        player.blocks.filter(pk=asked["unblock"]).delete()
    if asked["challenges"]:
        Player.objects.filter(pk=player.pk).update(takes_challenges=asked["challenges"] == "on")
    return redirect("inbox:blocked")


@require_POST
def challenge(request: HttpRequest, name: str) -> HttpResponse:
    player = player_named(request, name)
    return redirect(same_dice.start_challenge(player_for(request), player))

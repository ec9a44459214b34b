"""Reporting a player, and the staff pages: the overview, the queue and the log."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from dicesite.accounts.views import player_named
from editor import opinions
from editor.gallery.forms import ReportForm
from editor.groups.models import Group
from editor.sets.models import BoardSet
from games.dice_path.models import Board
from games.players.models import Player
from games.players.presses import once
from games.players.visitors import player_for
from games.web.errors import Problem, cleaned
from games.web.lanes import Lane, lane
from games.web.paging import page_number, paginate

from . import presenters, services
from .cases import Case
from .forms import SettleForm
from .models import Action
from .overview import OverviewPresenter

ACTIONS_A_PAGE = 25
# The queue offers to undo a moderator's last action for this long. The log always does.
JUST_NOW = timedelta(minutes=10)


def staff_only(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not player_for(request).is_staff:
            raise Problem(_("Only staff can open this."), 403)
        return view(request, **arguments)

    return login_required(guarded)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def report(request: HttpRequest, name: str) -> HttpResponse:
    player, about = player_for(request), player_named(request, name)
    player.check_not_suspended()
    form = ReportForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "moderation/report.html", {"about": about, "form": form})
    opinions.report(player, about, form.cleaned_data["reason"])
    messages.info(request, opinions.THANKS)
    return redirect(about)


@lane(Lane.SLOW)
@require_safe
@staff_only
def overview(request: HttpRequest) -> HttpResponse:
    return render(request, "moderation/overview.html", {"overview": OverviewPresenter()})


@require_safe
@staff_only
def queue(request: HttpRequest) -> HttpResponse:
    staff, now = player_for(request), timezone.now()
    page, cases = presenters.queue_page(staff, page_number(request))
    latest = staff.actions_taken.filter(at__gt=now - JUST_NOW).as_log().first()
    context = {"page": page, "cases": cases, "seen": now.isoformat(), "latest": latest}
    return render(request, "moderation/queue.html", context)


@require_safe
@staff_only
def log(request: HttpRequest) -> HttpResponse:
    return render(request, "moderation/log.html", {"page": paginate(request, Action.objects.as_log(), ACTIONS_A_PAGE)})


@require_POST
@staff_only
def settle_board(request: HttpRequest, slug: str) -> HttpResponse:
    return _settle(request, Case.of_board(get_object_or_404(Board.objects.published(), slug=slug)))


@require_POST
@staff_only
def settle_set(request: HttpRequest, slug: str) -> HttpResponse:
    return _settle(request, Case.of_set(get_object_or_404(BoardSet, slug=slug)))


@require_POST
@staff_only
def settle_group(request: HttpRequest, slug: str) -> HttpResponse:
    return _settle(request, Case.of_group(get_object_or_404(Group, slug=slug)))


@require_POST
@staff_only
def settle_player(request: HttpRequest, number: int) -> HttpResponse:
    return _settle(request, Case(get_object_or_404(Player.objects.exclude(user=None), pk=number)))


@once
def _settle(request: HttpRequest, case: Case) -> HttpResponse:
    chosen = cleaned(SettleForm(request.POST))
    services.act(player_for(request), case, chosen["action"], chosen["reason"], chosen["seen"])
    return redirect("staff:queue")


@require_POST
@staff_only
@once
def undo(request: HttpRequest, number: int) -> HttpResponse:
    action = get_object_or_404(Action, pk=number)
    services.undo(player_for(request), action)
    reopened = action.reports.exists()
    messages.info(request, "Undone. Its reports are open again." if reopened else "Undone.")
    return redirect("staff:queue" if reopened else "staff:log")

"""A player's public profile, and their own account: its name, downloads and deletion."""

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from dicesite.moderation.models import Action
from games.dice_path import standings
from games.dice_path.models import Board
from games.dice_path.presenters.chapters import ChaptersPresenter
from games.dice_path.presenters.practice import RatingPresenter
from games.dice_path.streak import streak_of
from games.five_dice.presenters.career import CareerPresenter
from games.players.limits import MINUTE, Limit
from games.players.models import Player, Standing
from games.players.visitors import player_for, player_of
from games.web.paging import paginate
from games.web.text import name_key, searchable

from . import account_data, services
from .forms import DeletionForm
from .models import User
from .name_forms import NameForm
from .spreadsheet import as_csv

DELETIONS = Limit("tries at the password", 10, MINUTE)
BOARDS_A_PAGE = 12


def player_named(request: HttpRequest, name: str) -> Player:
    """By their name or a former one. A suspended player exists only for themselves and staff."""
    holder, key = User.look_up(name)
    if not holder or (key != holder.username and holder.former_names.filter(username=key, banned=True).exists()):
        raise Http404
    player, viewer = holder.player, player_of(request)
    if player.suspended and not (viewer and (viewer == player or viewer.is_staff)):
        raise Http404
    return player


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = player_named(request, name)
    if name_key(name) != name_key(player.name):
        return redirect(player)
    boards = Board.objects.in_gallery().filter(author=player).with_stars_of(player_of(request))
    context = {
        "player": player,
        "renaming": _renaming_of(player) if player == player_of(request) else None,
        "journey": ChaptersPresenter(player),
        "other_stars": Standing.objects.of(player, standings.STARS),
        "streak": streak_of(player),
        "practice": RatingPresenter(player),
        "career": CareerPresenter(player),
        "page": paginate(request, boards.select_related("author").order_by("-pk"), BOARDS_A_PAGE),
    }
    return render(request, "account/profile.html", context)


@require_safe
@login_required
def overview(request: HttpRequest) -> HttpResponse:
    return render(request, "account/overview.html", {"renaming": _renaming_of(player_for(request))})


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def change_name(request: HttpRequest) -> HttpResponse:
    player = player_for(request)
    player.check_not_suspended()
    form = NameForm(player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "account/name.html", {"form": form, "wait_until": services.next_name_change(player)})
    services.change_name(player, form.cleaned_data["name"])
    messages.info(request, "Your name is saved.")
    return redirect(player)


@never_cache
@require_safe
@login_required
def everything(request: HttpRequest) -> HttpResponse:
    saved_as = {"Content-Disposition": 'attachment; filename="dicesite.json"'}
    return JsonResponse(account_data.export(player_for(request)), json_dumps_params={"indent": 1}, headers=saved_as)


@never_cache
@require_safe
@login_required
def results(request: HttpRequest) -> HttpResponse:
    saved_as = {"Content-Disposition": 'attachment; filename="dicesite-results.csv"'}
    return HttpResponse(as_csv(account_data.results(player_for(request))), "text/csv; charset=utf-8", headers=saved_as)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    player = player_for(request)
    form = DeletionForm(player, request.POST if request.method == "POST" else None)
    if form.is_bound:
        DELETIONS.spend(player.pk)
    if not form.is_valid():
        return render(request, "account/delete.html", {"form": form, "naming": _boards_that_name(player)})
    account_data.erase(player, withdraw_boards=form.cleaned_data.get("boards") == "withdraw")
    auth.logout(request)
    messages.info(request, "Your account and its data are deleted.")
    return redirect("home")


def _boards_that_name(player: Player) -> list[Board]:
    name = searchable(player.name)
    return [board for board in player.boards.all() if name in searchable(f"{board.title} {board.note}")]


def _renaming_of(player: Player) -> Action | None:
    """The action by which staff gave them their present name."""
    return player.actions_against.in_force().filter(new_name=player.name).first()

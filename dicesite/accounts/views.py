"""A player's public profile, and their own account: its name, downloads and deletion."""

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from dicesite.moderation.models import Action
from games.dice_path import standings
from games.dice_path.models import Board
from games.dice_path.presenters.chapters import ChaptersPresenter
from games.dice_path.presenters.practice import RatingPresenter
from games.dice_path.streak import streak_of
from games.five_dice.presenters.career import CareerPresenter
from games.five_dice.services import telling
from games.players.limits import MINUTE, Limit
from games.players.models import Player, Standing
from games.players.visitors import name_on_pages, player_for, player_of, session_of
from games.web.lanes import Lane, lane
from games.web.paging import paginate
from games.web.text import name_key

from . import account_data, addresses, services
from .forms import DeletionForm
from .models import User
from .name_forms import NameForm
from .spreadsheet import as_csv

DELETIONS = Limit(
    "tries_at_the_password", 10, MINUTE, gettext_lazy("The limit is %(most)d tries at the password a minute.")
)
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
    has_own_address = player == player_of(request) and isinstance(request.user, User) and request.user.email
    context = {
        "player": player,
        "renaming": _renaming_of(player) if player == player_of(request) else None,
        "addresses": addresses.addresses_of(request.user) if has_own_address else [],
        "may_challenge": telling.may_challenge(player_of(request), player),
        "journey": ChaptersPresenter(player),
        "other_stars": Standing.objects.of(player, standings.STARS),
        "streak": streak_of(player),
        "practice": RatingPresenter(player),
        "career": CareerPresenter(player),
        "page": paginate(request, boards.select_related("author").order_by("-pk"), BOARDS_A_PAGE),
    }
    return render(request, "account/profile.html", context)


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    if not (player := player_of(request)):
        return redirect_to_login(request.path)
    if not player.has_account:
        return render(request, "account/guest.html")
    context = {"renaming": _renaming_of(player), "addresses": addresses.addresses_of(player.user)}
    return render(request, "account/overview.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def change_name(request: HttpRequest) -> HttpResponse:
    player = player_for(request)
    player.check_not_suspended()
    form = NameForm(player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "account/name.html", {"form": form, "wait_until": services.next_name_change(player)})
    services.change_name(player, form.cleaned_data["name"])
    messages.info(request, _("Your name is saved."))
    return redirect(player)


@lane(Lane.SLOW)
@require_safe
def everything(request: HttpRequest) -> HttpResponse:
    if not (player := player_of(request)):
        return redirect_to_login(request.path)
    saved_as = {"Content-Disposition": 'attachment; filename="dicesite.json"'}
    return JsonResponse(account_data.export(player), json_dumps_params={"indent": 1}, headers=saved_as)


@lane(Lane.SLOW)
@require_safe
def results(request: HttpRequest) -> HttpResponse:
    if not (player := player_of(request)):
        return redirect_to_login(request.path)
    saved_as = {"Content-Disposition": 'attachment; filename="dicesite-results.csv"'}
    return HttpResponse(as_csv(account_data.results(player)), "text/csv; charset=utf-8", headers=saved_as)


@lane(Lane.PASSWORDS, "POST")
@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest) -> HttpResponse:
    if not (player := player_of(request)):
        if not session_of(request).is_replaced:
            return redirect_to_login(request.path)
        auth.logout(request)  # a second press
        return redirect("home")
    form = DeletionForm(player, request.POST if request.method == "POST" else None)
    if form.is_bound:
        DELETIONS.spend(player.pk)
    if not form.is_valid():
        return render(request, "account/delete.html", {"form": form})
    whose = name_on_pages(player)
    account_data.erase(player, withdraw_boards=form.cleaned_data.get("boards") == "withdraw", clear=form.to_clear)
    auth.logout(request)
    said = _("Your account and its data are deleted.") if player.has_account else _("Your data is deleted.")
    # The tag tells the page whose unsent play to clear from this browser.
    messages.info(request, said, extra_tags=f"deleted-{whose}")
    return redirect("home")


def _renaming_of(player: Player) -> Action | None:
    """The action by which staff gave them their present name."""
    return player.actions_against.in_force().filter(new_name=player.name).first()

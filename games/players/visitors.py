"""Finds the player behind a request."""

from django.http import HttpRequest

from games.web.errors import Problem

from .limits import HOUR, Limit, address
from .models import Player, today
from .sessions import PLAYER, SessionStore

LAST_SEEN = "last_seen"
NEW_GUESTS = Limit("new guests from one address", 600, HOUR)


def player_of(request: HttpRequest) -> Player | None:
    """The account's player, or this browser's guest, or None before a first move."""
    if "_player" not in vars(request):
        vars(request)["_player"] = player = _find(request)
        if player:
            _note_visit(request, player)
    found: Player | None = vars(request)["_player"]
    return found


def player_for(request: HttpRequest) -> Player:
    """The same, but starts a guest if need be. Only a request that changes something may call this."""
    if player := player_of(request):
        return player
    NEW_GUESTS.spend(address(request))
    hand_session_to(request, guest := Player.objects.create())
    return guest


def account_of(request: HttpRequest) -> Player:
    player = player_of(request)
    if not player or not player.has_account:
        raise Problem("That takes an account. Sign in, then try again.", 403)
    return player


def hand_session_to(request: HttpRequest, player: Player) -> None:
    vars(request)["_player"] = player
    _note_visit(request, player)


def _find(request: HttpRequest) -> Player | None:
    if not request.user.is_authenticated:
        return guest_of(request)
    named = _named(request)
    return named if named and named.user_id == request.user.pk else request.user.player


def guest_of(request: HttpRequest) -> Player | None:
    named = _named(request)
    return named if named and not named.has_account else None


def _named(request: HttpRequest) -> Player | None:
    assert isinstance(request.session, SessionStore)
    return request.session.player


def _note_visit(request: HttpRequest, player: Player) -> None:
    """Changing the session renews it, so it lasts a year from its last use at the cost of one write a day."""
    visit = {PLAYER: player.pk, LAST_SEEN: today().isoformat()}
    if any(request.session.get(key) != value for key, value in visit.items()):
        request.session.update(visit)

"""Finds the player behind a request."""

from django.http import HttpRequest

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
    vars(request)["_player"] = guest = Player.objects.create()
    _note_visit(request, guest)
    return guest


def release_guest(request: HttpRequest, successor: Player) -> Player | None:
    """Hands this browser's session over to an account, and gives the guest that it held."""
    guest = _guest(request)
    vars(request)["_player"] = successor
    _note_visit(request, successor)
    return guest


def _find(request: HttpRequest) -> Player | None:
    if not request.user.is_authenticated:
        return _guest(request)
    named = _named(request)
    return named if named and named.user_id == request.user.pk else request.user.player


def _guest(request: HttpRequest) -> Player | None:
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

"""Finds the player behind a request."""

from django.http import HttpRequest

from .limits import HOUR, Limit, address
from .models import Player, today

GUEST, LAST_SEEN = "guest", "last_seen"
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
    request.session.update({GUEST: guest.pk, LAST_SEEN: today().isoformat()})
    return guest


def release_guest(request: HttpRequest) -> Player | None:
    """Takes the guest out of this browser's session, for an account to take over."""
    vars(request).pop("_player", None)
    guest = _guest(request)
    request.session.pop(GUEST, None)
    return guest


def _find(request: HttpRequest) -> Player | None:
    return request.user.player if request.user.is_authenticated else _guest(request)


def _guest(request: HttpRequest) -> Player | None:
    number = request.session.get(GUEST)
    return Player.objects.filter(pk=number, user=None).first() if number else None


def _note_visit(request: HttpRequest, player: Player) -> None:
    """Changing the session renews it, so it lasts a year from its last use at the cost of one write a day."""
    if request.session.get(LAST_SEEN) != today().isoformat():
        request.session[LAST_SEEN] = today().isoformat()
        Player.objects.filter(pk=player.pk).update(last_seen=today())

"""Who is asking: an account, this browser's guest, or nobody yet."""

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.web.errors import Problem

from . import earlier_releases
from .limits import HOUR, Limit, address
from .models import Player
from .sessions import SessionStore

NOBODY = "nobody"
NEW_GUESTS = Limit(
    "new_guests_from_one_address", 600, HOUR, gettext_lazy("The limit is %(most)d new guests from one address an hour.")
)


class TokenReplaced(Problem):
    def __init__(self) -> None:
        cause = _("Someone signed in or out here just now, and this browser has not heard back. Try that again.")
        super().__init__(cause, 409, retry_after=1)


def session_of(request: HttpRequest) -> SessionStore:
    assert isinstance(request.session, SessionStore)
    return request.session


def player_of(request: HttpRequest) -> Player | None:
    """The account's player, or this browser's guest, or None before a first save."""
    user = request.user
    is_signed_in = user.is_authenticated  # first, since finding out can end a session
    if not is_signed_in:
        session_of(request).hand_back()
    named = session_of(request).player
    if is_signed_in:
        return named if named and named.user_id == user.pk else user.player  # type: ignore[union-attr]
    return named if named and not named.has_account else None


def player_for(request: HttpRequest) -> Player:
    """The same, but starts a guest if need be. Only a request that changes something may call this."""
    if player := player_of(request):
        return player
    session = session_of(request)
    with transaction.atomic():
        if session.lock().replaced_at:
            raise TokenReplaced
        guest = locked_guest(request)
        if not guest:
            NEW_GUESTS.spend(address(request))
            guest = Player.objects.create()
        session.hand_to(guest)
    return guest


def account_of(request: HttpRequest) -> Player:
    player = player_of(request)
    if not player or not player.has_account:
        raise Problem(_("That takes an account. Sign in, then try again."), 403)
    return player


def locked_guest(request: HttpRequest) -> Player | None:
    """This browser's guest, whom another tab may have only just started. None can start until the transaction ends."""
    row = session_of(request).lock()
    return None if row.replaced_at else Player.objects.filter(pk=row.player_id or 0, user=None).first()


def name_on_pages(player: Player | None) -> str:
    """How a page or an outbox entry says whose it is."""
    return f"player-{player.pk}" if player else NOBODY


def names_answered_to(request: HttpRequest) -> list[str]:
    """Whose pages and unsent play belong to whoever is asking. Nobody's do, and a guest's who signed in."""
    player = player_of(request)
    former_guests = [Player(pk=number) for number in player.former_guests] if player else []
    names = [name_on_pages(each) for each in (player, None, *former_guests)]
    if not session_of(request).has_set_aside:
        names.append(earlier_releases.guests_name(request.COOKIES))
    if player and player.has_account:
        names.append(earlier_releases.accounts_name(player))
    return names

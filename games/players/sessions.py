"""Django's sessions, keyed by the browser's visitor token. A token costs no row until something is stored for it."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends.base import VALID_KEY_CHARS, SessionBase
from django.contrib.sessions.exceptions import SessionInterrupted
from django.db import OperationalError, connection, transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import get_random_string

from . import earlier_releases
from .models import Installation, Player, Session, hash_of_token

TOKEN_LENGTH = 32
RENEW_EVERY = timedelta(days=1)
# For this long, a replaced token may be on a request that left before its successor arrived. Its reply must not
# set a cookie over that one. After that, the successor was lost on its way, and the browser needs another.
IN_FLIGHT = timedelta(minutes=1)
# Every move runs this, and the ORM takes longer to build the join than the database takes to answer it.
_FIND = """
    SELECT player.*, session.session_data, session.set_aside_id,
        session.expire_date <= %(due)s AS is_due,
        session.replaced_at IS NOT NULL AS is_replaced,
        session.expire_date < %(now)s OR session.replaced_at < %(landed)s AS is_dead
    FROM players_session AS session LEFT JOIN players_player AS player ON player.id = session.player_id
    WHERE session.session_key = %(key)s
"""

# Sent with the hashes of the `old` token and the `new`, for whatever belongs to the browser itself.
token_replaced = Signal()


class Stored(NamedTuple):
    """A token's row. One that `is_due` wants renewing, and one that `is_dead` is no use to its browser any more."""

    player: Player | None
    data: str
    set_aside: int | None
    is_due: bool
    is_replaced: bool
    is_dead: bool

    @property
    def is_live(self) -> bool:
        return not (self.is_replaced or self.is_dead)


@cache
def installation_name() -> str:
    return Installation.objects.get_or_create(pk=1)[0].name


def cookie_name() -> str:
    return f"{settings.SESSION_COOKIE_NAME}_{installation_name()}"


def _new_token() -> str:
    return get_random_string(TOKEN_LENGTH, VALID_KEY_CHARS)


def _a_year_on() -> datetime:
    return timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)


def _find(token: str) -> Stored | None:
    if len(token) != TOKEN_LENGTH:
        return None
    now = timezone.now()
    times = {"now": now, "due": _a_year_on() - RENEW_EVERY, "landed": now - IN_FLIGHT}
    values = {name: connection.ops.adapt_datetimefield_value(time) for name, time in times.items()}
    row: Any
    for row in Player.objects.raw(_FIND, {"key": hash_of_token(token), **values}):
        return Stored(
            row if row.pk else None, row.session_data, row.set_aside_id, row.is_due, row.is_replaced, row.is_dead
        )
    return None


def _presented(cookies: Mapping[str, str]) -> tuple[str, Stored | None]:
    """The token that a browser sent, if any, and its row."""
    name = cookie_name()
    token = cookies.get(name, "")
    if stored := _find(token):
        return token, stored
    installation_name.cache_clear()  # a restore may have renamed the installation
    if cookie_name() != name:
        return _presented(cookies)
    if len(token) == TOKEN_LENGTH:
        return token, None
    earlier = earlier_releases.token_in(cookies)
    stored = _find(earlier)
    return (earlier, stored) if stored and not stored.is_replaced else ("", None)


class SessionStore(SessionBase):
    """`session_key` is the visitor token. Nothing is read until it is needed."""

    def __init__(self, session_key: str | None = None, cookies: Mapping[str, str] | None = None) -> None:
        super().__init__(session_key or _new_token())
        self._cookies = cookies
        self._player: Player | None = None
        self._stored: Stored | None = None
        self._set_aside: int | None = None

    @property
    def token(self) -> str:
        self.keys()
        return str(self.session_key)

    @property
    def token_hash(self) -> str:
        return hash_of_token(self.token)

    @property
    def mark(self) -> tuple[str, str]:
        """A cookie that scripts can read. It changes with the token, which tells stored pages of a new person."""
        return f"dicesite_visit_{installation_name()}", self.token_hash[:12]

    @property
    def player(self) -> Player | None:
        """Whom the row names. For an account, only Django's own check says that they are still signed in."""
        self.keys()
        return self._player

    @property
    def is_replaced(self) -> bool:
        """Whether the browser sent a token that it has since been given another for."""
        self.keys()
        return bool(self._stored and self._stored.is_replaced)

    @property
    def replaced_player(self) -> Player | None:
        """Whose that token was. It proves nothing."""
        return self._stored.player if self.is_replaced and self._stored else None

    def load(self) -> dict[str, Any]:
        if self._cookies is None:
            token, stored = str(self.session_key), _find(str(self.session_key))
        else:
            token, stored = _presented(self._cookies)
        self._note(stored)
        if token and not (stored and stored.is_dead):
            self._session_key = token
        elif self._set_aside:
            self.modified = True  # they pass to the new token
        return dict(self.decode(stored.data)) if stored and stored.is_live else {}

    def save(self, must_create: bool = False) -> None:
        """Stores the data alone, so that a slow request cannot undo a change of player."""
        data = self.encode(dict(self.items()))
        if not self._row().filter(replaced_at=None).update(session_data=data):
            self._insert(session_data=data, player=self._player, set_aside_id=self._set_aside)

    def lock(self) -> Session:
        """The row as it is now, held until the transaction ends. Lock it before any player."""
        self._insert(session_data=self.encode({}))
        return self._row().select_for_update().get()

    def hand_to(self, player: Player | None) -> None:
        self._insert(session_data=self.encode(dict(self.items())))
        self._row().update(player=player, set_aside=self._set_aside)
        self._player = player

    @property
    def has_set_aside(self) -> bool:
        self.keys()
        return self._set_aside is not None

    def set_aside(self, guest: Player) -> None:
        """Also on the token that is about to be replaced, since the reply with the next may be lost."""
        self._set_aside = guest.pk
        self._row().update(set_aside=guest)

    def hand_back(self) -> None:
        """Call while nobody is signed in."""
        if self.has_set_aside and not self.is_replaced:
            guest, self._set_aside = Player.objects.filter(pk=self._set_aside or 0, user=None).first(), None
            self.hand_to(guest)

    def refresh(self) -> None:
        """After a rollback, or when another request may have changed the row."""
        self._note(_find(self.token))

    def cycle_key(self) -> None:
        token = _new_token()
        with transaction.atomic():
            self.lock()
            self._row().update(session_data=self.encode({}), replaced_at=timezone.now(), expire_date=_a_year_on())
            token_replaced.send(self, old=self.token_hash, new=hash_of_token(token))
        self._session_key = token
        self._stored = None
        self.modified = True

    def flush(self) -> None:
        self.cycle_key()
        self.clear()
        self._player, self.modified = None, self.has_set_aside

    def finish(self, request: HttpRequest, response: HttpResponse) -> None:
        """Stores what has changed, and gives the browser its token if it needs it."""
        is_looking = request.method in ("GET", "HEAD")
        if self.modified:
            self.save()
        # Another site's form arrives without the cookie, and a new one would overwrite it.
        may_be_foreign = not is_looking and cookie_name() not in request.COOKIES and not self._row().exists()
        is_new = self.token != request.COOKIES.get(cookie_name()) and not may_be_foreign
        # A post's reply may cross that of a sign-in, so only a page renews the cookie.
        is_renewed = is_looking and self._stored and self._stored.is_live and self._stored.is_due
        if is_renewed:
            self._row().update(expire_date=_a_year_on())
        age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
        if is_new or is_renewed:
            response.set_cookie(cookie_name(), self.token, age, secure=secure, httponly=True, samesite="Lax")
        name, mark = self.mark
        if is_new or is_renewed or (is_looking and request.COOKIES.get(name) != mark and not self.is_replaced):
            response.set_cookie(name, mark, age, secure=secure, samesite="Lax")

    def _note(self, stored: Stored | None) -> None:
        self._stored = stored
        self._set_aside = stored.set_aside if stored else None
        self._player = stored.player if stored and stored.is_live else None

    def _row(self) -> QuerySet[Session]:
        return Session.objects.filter(pk=self.token_hash)

    def _insert(self, **values: Any) -> None:
        """Unless the row is there. It is due at once, since the cookie may be older than it."""
        row = Session(pk=self.token_hash, expire_date=_a_year_on() - RENEW_EVERY, **values)
        Session.objects.bulk_create([row], ignore_conflicts=True)


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = SessionStore(cookies=request.COOKIES)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        assert isinstance(request.session, SessionStore)
        if request.session.accessed and response.status_code < 500:
            try:
                request.session.finish(request, response)
            except OperationalError as error:
                # Looking only renews a session. On a full disk that can wait, and the page need not.
                if request.method not in ("GET", "HEAD"):
                    raise SessionInterrupted from error
        return response

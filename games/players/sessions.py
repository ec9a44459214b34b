"""Database sessions that name their player, so that a player's sessions can be found."""

from typing import Any

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.exceptions import SessionInterrupted
from django.db import OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from .models import Player, Session

PLAYER = "player"
FIRST_COOKIE_NAME = "sessionid"
# Every move runs this, and the ORM takes longer to build the join than the database takes to answer it.
_LOAD = """
    SELECT player.*, session.session_data
    FROM players_session AS session LEFT JOIN players_player AS player ON player.id = session.player_id
    WHERE session.session_key = %(key)s AND session.expire_date > %(now)s
"""


class SessionStore(db.SessionStore):
    _player: Player | None = None

    @classmethod
    def get_model_class(cls) -> type[Session]:
        return Session

    def load(self) -> dict[str, Any]:
        """Fetches the player in the same query, since nearly every request needs both."""
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        rows = list(Player.objects.raw(_LOAD, {"key": self.session_key, "now": now}))
        if not rows:
            self._session_key = None
            return {}
        self._player = rows[0] if rows[0].pk else None
        data: dict[str, Any] = self.decode(rows[0].session_data)  # type: ignore[attr-defined]
        if not data and self._player and not self._player.has_account:
            # Another key signed it. An account can sign in again, but this is a guest's only link to their progress.
            return {PLAYER: self._player.pk}
        return data

    @property
    def player(self) -> Player | None:
        """The player that the stored session named, unless they have since been merged, erased or signed out."""
        number = self.get(PLAYER)
        return self._player if self._player and self._player.pk == number else None

    def create_model_instance(self, data: dict[str, Any]) -> Session:
        session = super().create_model_instance(data)
        assert isinstance(session, Session)
        session.player_id = data.get(PLAYER)
        return session


class SessionMiddleware(middleware.SessionMiddleware):
    """Also honours the first release's cookie, but never changes it, since it may be another site's."""

    def process_request(self, request: HttpRequest) -> None:
        cookies = request.COOKIES
        request.session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(FIRST_COOKIE_NAME))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        if session.is_empty():
            if not session.modified:
                # A sign-in has just replaced this session, perhaps. Django would delete the new one's cookie.
                request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        elif session.accessed and settings.SESSION_COOKIE_NAME not in request.COOKIES:
            session.modified = True
        try:
            return super().process_response(request, response)
        except (SessionInterrupted, OperationalError) as error:
            if request.method not in ("GET", "HEAD"):
                raise SessionInterrupted from error
            # Looking only renews a session. On a full disk that can wait, and the page need not.
            return response

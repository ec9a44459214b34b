"""Database sessions that name their player, so that a player's sessions can be found."""

from typing import Any

from django.contrib.sessions.backends import db
from django.utils import timezone

from .models import Player, Session
from .plain_sql import columns_of, first_row

PLAYER = "player"
_LOAD = """
    SELECT session_data, {} FROM players_session LEFT JOIN players_player ON id = player_id
    WHERE session_key = %s AND expire_date > %s
"""


class SessionStore(db.SessionStore):
    _player: Player | None = None

    @classmethod
    def get_model_class(cls) -> type[Session]:
        return Session

    def load(self) -> dict[str, Any]:
        """Fetches the player in the same query, since nearly every request needs both."""
        players = columns_of(Player)
        if not (row := first_row(_LOAD.format(players.sql), self.session_key, timezone.now())):
            self._session_key = None
            return {}
        stored, *player = row
        self._player = players.read(player) if any(player) else None
        data: dict[str, Any] = self.decode(stored)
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

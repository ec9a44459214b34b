"""Database sessions that name their player, so that a player's sessions can be found."""

from typing import Any

from django.contrib.sessions.backends import db
from django.utils import timezone

from .models import Session
from .plain_sql import first_value

PLAYER = "player"


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[Session]:
        return Session

    def load(self) -> dict[str, Any]:
        sql = "SELECT session_data FROM players_session WHERE session_key = %s AND expire_date > %s"
        if stored := first_value(sql, self.session_key, timezone.now()):
            return self.decode(stored)
        self._session_key = None
        return {}

    def create_model_instance(self, data: dict[str, Any]) -> Session:
        session = super().create_model_instance(data)
        assert isinstance(session, Session)
        session.player_id = data.get(PLAYER)
        return session

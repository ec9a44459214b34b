"""Database sessions that name their player, so that a player's sessions can be found."""

from typing import Any

from django.contrib.sessions.backends import db

from .models import Session

PLAYER = "player"


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[Session]:
        return Session

    def create_model_instance(self, data: dict[str, Any]) -> Session:
        session = super().create_model_instance(data)
        assert isinstance(session, Session)
        session.player_id = data.get(PLAYER)
        return session

"""Database sessions that name their player, so that a player's sessions can be found."""

from typing import Any

from django.contrib.sessions.backends import db
from django.utils import timezone

from .models import Session
from .plain_sql import first_value
from .problems import Problem

PLAYER = "player"


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[Session]:
        return Session

    def load(self) -> dict[str, Any]:
        sql = "SELECT session_data FROM players_session WHERE session_key = %s AND expire_date > %s"
        if stored := first_value(sql, self.session_key, timezone.now()):
            data: dict[str, Any] = self.decode(stored)
            if not data and Session.objects.filter(pk=self.session_key).exclude(player=None).exists():
                # Another key signed it. Starting afresh would overwrite a guest's only link to their progress.
                raise Problem("The site is changing its secret key, so that was not saved. Try again soon.", 503)
            return data
        self._session_key = None
        return {}

    def create_model_instance(self, data: dict[str, Any]) -> Session:
        session = super().create_model_instance(data)
        assert isinstance(session, Session)
        session.player_id = data.get(PLAYER)
        return session

"""How a session finds its user."""

from allauth.account.auth_backends import AuthenticationBackend

from games.players.plain_sql import find

from .models import User


class NameOrEmail(AuthenticationBackend):
    def get_user(self, user_id: int) -> User | None:
        return find(User, "id = %s AND is_active", user_id)

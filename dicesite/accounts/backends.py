"""How a session finds its user."""

from allauth.account.auth_backends import AuthenticationBackend

from .models import User


class NameOrEmail(AuthenticationBackend):
    def get_user(self, user_id: int) -> User | None:
        """Fetches the player in the same query, since nearly every request needs both."""
        return User.objects.select_related("player").filter(pk=user_id, is_active=True).first()

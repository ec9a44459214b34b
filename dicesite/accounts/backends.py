"""How a session finds its user."""

from allauth.account.auth_backends import AuthenticationBackend


class NameOrEmail(AuthenticationBackend):
    """Stored sessions name this class, so moving it would sign everyone out."""

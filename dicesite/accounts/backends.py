"""How a session finds its user."""

from typing import Any

from allauth.account.auth_backends import AuthenticationBackend
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest

from . import addresses
from .models import User


class NameOrEmail(AuthenticationBackend):
    """Stored sessions name this class, so moving it would sign everyone out."""

    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> AbstractBaseUser | None:  # type: ignore[override]
        # The admin's sign-in form passes the name as it was typed.
        name = credentials.get("username")
        if name and "@" not in name:
            credentials["username"] = User.normalize_username(name)
        return super().authenticate(request, **credentials)

    def _authenticate_by_email(self, email: str, password: str) -> AbstractBaseUser | None:
        return next((user for user in addresses.accounts_at(email) if self._check_password(user, password)), None)

"""Fits allauth to this site."""

import logging
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError
from django.http import HttpRequest
from django.urls import reverse

from games.web.errors import Problem

from .models import User

log = logging.getLogger(__name__)

NAME_TAKEN = "Someone has that name already. Choose another."


class Adapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_taken": NAME_TAKEN,
        "username_password_mismatch": "That name and password do not match.",
        "email_password_mismatch": "That email address and password do not match.",
    }

    def save_user(self, request: HttpRequest, user: Any, form: Any, commit: bool = True) -> Any:
        assert isinstance(user, User)
        user.typed_name = form.typed_name
        try:
            return super().save_user(request, user, form, commit)
        except IntegrityError as error:
            raise Problem(NAME_TAKEN, 409, back=request.get_full_path()) from error

    def is_safe_url(self, url: str) -> bool:
        """`next` may only be a path on this site. allauth alone would accept any allowed host."""
        return url.startswith("/") and not url.startswith("//") and url.isprintable() and super().is_safe_url(url)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_reset_password_from_key_url(self, key: str) -> str:
        return _public(super().get_reset_password_from_key_url(key))

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return _public(super().get_email_confirmation_url(request, emailconfirmation))

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            log.error("Mail could not be sent. Check EMAIL_URL. %s", error)
            messages.error(self.request, "The email could not be sent just now. Ask for it again later.")


def _public(url: str) -> str:
    return settings.SITE_URL + urlsplit(url).path if settings.SITE_URL else url

"""Fits allauth to this site."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.urls import reverse

from dicesite.presses import retire_cookies
from games.players.limits import HOUR, Limit, address
from games.players.visitors import guest_of, hand_session_to
from games.web.errors import Problem

from . import account_data, addresses, mail
from .models import User

NAME_TAKEN = "Someone has that name already. Choose another."
SIGN_UPS = Limit("sign-ups from one network", 600, HOUR)


class Adapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_taken": "Someone has that name already. Choose another, or sign in if it is yours.",
        "email_taken": "Another account has confirmed that address. If it is yours, sign in or reset its password.",
        "username_password_mismatch": "That name and password do not match.",
        "email_password_mismatch": "That email address and password do not match.",
    }

    def save_user(self, request: HttpRequest, user: Any, form: Any, commit: bool = True) -> Any:
        assert isinstance(user, User)
        SIGN_UPS.spend(address(request))
        user.typed_name = form.typed_name
        try:
            return super().save_user(request, user, form, commit)
        except IntegrityError as error:
            raise Problem(NAME_TAKEN, 409, back=request.get_full_path()) from error

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return settings.SIGNUPS == "open"

    def validate_unique_email(self, email: str) -> str:
        if EmailAddress.objects.is_verified(email):
            raise self.validation_error("email_taken")
        return email

    @transaction.atomic
    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        confirmed = bool(super().confirm_email(request, email_address))
        if confirmed:
            addresses.drop_other_claims(email_address)
        return confirmed

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """The name or address that was typed. allauth's own key gives each host name a fresh count."""
        return str(credentials.get("username", "")).lower()

    def is_safe_url(self, url: str) -> bool:
        """`next` may only be a path on this site. allauth alone would accept any allowed host."""
        return url.startswith("/") and not url.startswith("//") and url.isprintable() and super().is_safe_url(url)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_reset_password_from_key_url(self, key: str) -> str:
        return _public(super().get_reset_password_from_key_url(key))

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return _public(super().get_email_confirmation_url(request, emailconfirmation))

    def send_confirmation_mail(self, request: HttpRequest, emailconfirmation: Any, signup: bool) -> None:
        """Says what happened. A failure stops neither a sign-up nor the adding of an address."""
        try:
            with mail.sending(mail.CONFIRMATIONS, emailconfirmation.email_address.email):
                super().send_confirmation_mail(request, emailconfirmation, signup)
        except Problem as problem:
            messages.error(request, str(problem))
        else:
            if settings.EMAIL_IS_SENT:
                messages.info(request, "We sent you a link to confirm your address.")

    def login(self, request: HttpRequest, user: Any) -> None:
        """The guest's session is replaced in the transaction that hands over their rows, so neither happens alone."""
        guest = guest_of(request)
        with transaction.atomic():
            if guest:
                account_data.merge(guest, user.player)
            super().login(request, user)
            hand_session_to(request, user.player)
            request.session.save()
            retire_cookies(request)
        if guest:
            messages.info(request, "Your progress is kept.")


def _public(url: str) -> str:
    return settings.SITE_URL + urlsplit(url).path if settings.SITE_URL else url

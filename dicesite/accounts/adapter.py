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
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from dicesite.forms import language_of_browser
from games.players.limits import HOUR, MINUTE, Limit, address
from games.players.visitors import locked_guest, session_of
from games.web.errors import Problem

from . import addresses, guests
from .models import User

NAME_TAKEN = gettext_lazy("Someone has that name already. Choose another.")
SIGN_UPS = Limit(
    "sign_ups_from_one_network", 600, HOUR, gettext_lazy("The limit is %(most)d sign-ups from one network an hour.")
)
CONFIRMATIONS = Limit(
    "confirmation_email_to_an_address",
    1,
    3 * MINUTE,
    gettext_lazy("A confirmation email was sent to that address a moment ago."),
)


class NameTaken(Problem):
    def __init__(self) -> None:
        super().__init__(NAME_TAKEN, 409)


class Adapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_taken": gettext_lazy("Someone has that name already. Choose another, or sign in if it is yours."),
        "email_taken": gettext_lazy(
            "Another account has confirmed that address. If it is yours, sign in or reset its password."
        ),
        "username_password_mismatch": gettext_lazy("That name and password do not match."),
        "email_password_mismatch": gettext_lazy("That email address and password do not match."),
    }

    def save_user(self, request: HttpRequest, user: Any, form: Any, commit: bool = True) -> Any:
        assert isinstance(user, User)
        SIGN_UPS.spend(address(request))
        user.typed_name = form.typed_name
        super().save_user(request, user, form, commit=False)
        # One transaction, so that a second press that finds the name taken also finds the token replaced.
        with transaction.atomic():
            session_of(request).lock()
            try:
                user.save()
            except IntegrityError as error:
                raise NameTaken from error
            user.player.language, user.player.browser_language = language_of_browser(request), request.LANGUAGE_CODE
            user.player.save(update_fields=["language", "browser_language"])
            self.login(request, user)
        return user

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """In the language of the account, whoever asked."""
        with translation.override(context["user"].player.reading_language):
            super().send_mail(template_prefix, email, context)

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return settings.SIGNUPS == "open"

    def validate_unique_email(self, email: str) -> str:
        if EmailAddress.objects.is_verified(email):
            raise self.validation_error("email_taken")
        return email

    def can_delete_email(self, email_address: EmailAddress) -> bool:
        """Also the main one, which is no different here from the other."""
        return True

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

    def get_email_verification_redirect_url(self, email_address: EmailAddress) -> str:
        return reverse("account" if self.request.user == email_address.user else "home")

    def send_confirmation_mail(self, request: HttpRequest, emailconfirmation: Any, signup: bool) -> None:
        """Says what happened. The limit stops neither a sign-up nor the adding of an address."""
        email = emailconfirmation.email_address.email
        try:
            CONFIRMATIONS.spend(email.lower())
        except Problem:
            said = _("A link went to %(email)s just now. Ask for another on your account page, in three minutes.")
            messages.error(request, said % {"email": email})
            return
        super().send_confirmation_mail(request, emailconfirmation, signup)
        if settings.EMAIL_IS_SENT:
            said = _("A link is on its way to %(email)s. Until you open it, that address cannot reset your password.")
            messages.info(request, said % {"email": email})

    def login(self, request: HttpRequest, user: Any) -> None:
        """The token is replaced in the transaction that hands over the guest's rows, so neither happens alone."""
        session = session_of(request)
        if request.user is user:
            return  # it has just signed up
        with transaction.atomic():
            if guest := locked_guest(request):
                guests.bring_or_set_aside(request, guest, user.player)
            super().login(request, user)
            session.save()
        for lost in (each for each in addresses.addresses_of(user) if each.is_taken):
            said = _("Another account has confirmed %(email)s. Add another address on your account page.")
            messages.error(request, said % {"email": lost.email})


def _public(url: str) -> str:
    return settings.SITE_URL + urlsplit(url).path if settings.SITE_URL else url

"""Whose an email address is. Anyone can claim one, and it resets nothing until its account confirms it."""

from typing import TYPE_CHECKING, Any, NamedTuple

from allauth.account import signals
from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from allauth.account.models import EmailAddress
from allauth.account.utils import filter_users_by_email
from django.core.mail import send_mail
from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from dicesite.models import Mail

from .models import User

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# Each claim costs a hash at sign-in, so a crowd of them must not multiply that.
MOST_CLAIMS = 3
# Links with the default salt were also sent to unconfirmed addresses. allauth cannot import a subclass.
EmailAwarePasswordResetTokenGenerator.key_salt = "dicesite reset"


class Address(NamedTuple):
    """One of an account's. It `is_taken` once another account has confirmed it."""

    email: str
    is_confirmed: bool
    is_taken: bool
    mail_failed: bool


def accounts_at(address: str) -> list[User]:
    """The account that confirmed it, or else the oldest that claim it."""
    users = filter_users_by_email(address, prefer_verified=True)
    return sorted(users, key=lambda user: user.pk)[:MOST_CLAIMS]


def confirmed_by(user: Any) -> list[str]:
    return list(EmailAddress.objects.filter(user=user, verified=True).values_list("email", flat=True))


def addresses_of(user: Any) -> list[Address]:
    claims = dict(EmailAddress.objects.filter(user=user).order_by("pk").values_list("email", "verified"))
    confirmed = set(EmailAddress.objects.filter(email__in=claims, verified=True).values_list("email", flat=True))
    failed = set(Mail.objects.filter(to__in=claims, has_failed=True).values_list("to", flat=True))
    return [Address(email, mine, email in confirmed and not mine, email in failed) for email, mine in claims.items()]


def tell(user: Any, what_happened: "StrOrPromise", addresses: list[str], email: str = "") -> None:
    """allauth's own notifications go to the main address, even one that is unconfirmed or has just been removed."""
    for address in addresses:
        with translation.override(user.player.reading_language):
            context = {"user": user, "what_happened": what_happened % {"email": email}}
            subject = render_to_string("account/email/changed_subject.txt").strip()
            send_mail(subject, render_to_string("account/email/changed_message.txt", context), None, [address])


@receiver(signals.email_added)
def tell_of_new_address(user: User, email_address: EmailAddress, **details: Any) -> None:
    tell(user, _("The address %(email)s was added."), confirmed_by(user), email_address.email)


@receiver(signals.email_removed)
def tell_of_removed_address(user: User, email_address: EmailAddress, **details: Any) -> None:
    addresses = confirmed_by(user)
    if email_address.verified:
        addresses.append(email_address.email)
    tell(user, _("The address %(email)s was removed."), addresses, email_address.email)


class TellOfNewPassword:
    """Django tells password validators of every change, however it was made. This one refuses nothing."""

    def validate(self, password: str, user: User | None = None) -> None:
        pass

    def get_help_text(self) -> str:
        return ""

    def password_changed(self, password: str, user: User) -> None:
        tell(user, _("Its password was changed."), confirmed_by(user))

"""Whose an email address is. Anyone can claim one, and it belongs to whoever confirms it."""

from allauth.account.models import EmailAddress
from allauth.account.utils import filter_users_by_email

from .models import User

# Each claim costs a hash at sign-in and a message at a reset, so a crowd of them must not multiply either.
MOST_CLAIMS = 3


def accounts_at(address: str) -> list[User]:
    """The account that confirmed it, or else the oldest that claim it."""
    users = filter_users_by_email(address, prefer_verified=True)
    return sorted(users, key=lambda user: user.pk)[:MOST_CLAIMS]


def can_reset(address: str, user: User) -> bool:
    """An unconfirmed address may be a stranger's, so it serves only an account that has no confirmed one."""
    confirmed = EmailAddress.objects.filter(user=user, verified=True).values_list("email", flat=True)
    return user.is_active and (not confirmed or address in confirmed)


def drop_other_claims(confirmed: EmailAddress) -> None:
    """This also ends any reset link that was sent there for another account."""
    for claim in EmailAddress.objects.filter(email=confirmed.email, verified=False):
        claim.remove()

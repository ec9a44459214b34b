"""System checks that name a wrong setting. One that cannot even be read is refused earlier, in environment.py."""

from collections.abc import Iterator
from email.utils import parseaddr
from typing import Any

from django.conf import settings
from django.core import checks
from django.core.mail.message import sanitize_address
from django.http.request import split_domain_port

from .environment import is_email_address

TAG = "settings"
Findings = Iterator[checks.CheckMessage]


@checks.register(TAG)
def site_settings(**_: Any) -> list[checks.CheckMessage]:
    return [*_signups(), *_contact(), *_sender(), *_hosts(), *_push_hosts(), *_debug()]


def trusted_proxy(**_: Any) -> list[checks.CheckMessage]:
    """`serve` registers this for its web server, which speaks no TLS. Another server may need no proxy."""
    if not settings.SECURE_SSL_REDIRECT or settings.TRUSTED_PROXIES:
        return []
    cause = "SITE_URL is https but TRUSTED_PROXIES is 0, so every page will redirect to itself."
    return [checks.Warning(cause, "Put a TLS proxy in front, and set TRUSTED_PROXIES=1.", id="dicesite.W004")]


def _signups() -> Findings:
    if settings.SIGNUPS not in ("open", "closed"):
        yield checks.Error(f"SIGNUPS must be open or closed, not “{settings.SIGNUPS}”.", id="dicesite.E001")


def _contact() -> Findings:
    if settings.CONTACT_EMAIL and not is_email_address(settings.CONTACT_EMAIL):
        cause = f"CONTACT_EMAIL must be an address such as owner@dice.example, not “{settings.CONTACT_EMAIL}”."
        yield checks.Error(cause, id="dicesite.E002")


def _sender() -> Findings:
    try:
        _, mailbox = parseaddr(sanitize_address(settings.DEFAULT_FROM_EMAIL, "utf-8"))
    except ValueError:
        mailbox = ""
    if not is_email_address(mailbox):
        cause = f"DEFAULT_FROM_EMAIL is not one sender: “{settings.DEFAULT_FROM_EMAIL}”."
        yield checks.Error(cause, "Write dice@dice.example, or Dice Club <dice@dice.example>.", id="dicesite.E003")
    elif settings.EMAIL_IS_SENT and mailbox.endswith("@localhost"):
        cause = f"Mail is sent from {mailbox}, which most mail servers refuse."
        yield checks.Warning(cause, "Set DEFAULT_FROM_EMAIL.", id="dicesite.W001")


def _hosts() -> Findings:
    for host in settings.ALLOWED_HOSTS:
        name, port = split_domain_port(host)
        if host != "*" and (port or not name):
            cause = f"ALLOWED_HOSTS has “{host}”, which no request can match."
            yield checks.Warning(cause, "Give the name alone, without a scheme, port or path.", id="dicesite.W002")


def _push_hosts() -> Findings:
    for host in settings.PUSH_HOSTS:
        if not split_domain_port(host)[0]:
            cause = f"PUSH_HOSTS has “{host}”, which no push service can match."
            yield checks.Warning(cause, "Give the name alone, without a scheme or path.", id="dicesite.W005")


def _debug() -> Findings:
    if settings.DEBUG and settings.SECURE_SSL_REDIRECT:
        cause = "DEBUG is on at a public SITE_URL, so error pages show the site's code and settings to anyone."
        yield checks.Warning(cause, "Unset DEBUG.", id="dicesite.W003")

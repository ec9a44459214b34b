"""Where alerts may be pushed. An address comes from a browser, so it is untrusted."""

import re

from django.conf import settings
from django.utils.http import is_same_domain

# Too plain for two parsers to disagree on its host.
_ADDRESS = re.compile(r"https://(?P<host>[a-z0-9.-]+)(?::(?P<port>[0-9]{1,5}))?/[!-~]*")


def is_allowed(endpoint: str) -> bool:
    """An entry of PUSH_HOSTS with a leading dot takes in subdomains, and one without a port takes any."""
    if not (found := _ADDRESS.fullmatch(endpoint)):
        return False
    for entry in settings.PUSH_HOSTS:
        host, _, port = entry.partition(":")
        if is_same_domain(found["host"], host) and port in ("", found["port"] or "443"):
            return True
    return False

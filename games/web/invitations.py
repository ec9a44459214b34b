"""A link for other people to open, as text and as a QR code."""

import ipaddress
import re
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString


class Invitation:
    """`only_here` says that no other device could open it."""

    def __init__(self, request: HttpRequest, path: str) -> None:
        parts = urlsplit(settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path))
        self.only_here = _is_this_machine(parts.hostname or "")
        # `serve --host 0.0.0.0` allows the machine's addresses on its network, and a phone needs one of those.
        if self.only_here and (reachable := next(filter(_is_on_a_network, settings.ALLOWED_HOSTS), None)):
            parts = parts._replace(netloc=f"{reachable}:{parts.port}" if parts.port else reachable)
            self.only_here = False
        self.link = parts.geturl()

    @property
    def short(self) -> str:
        """To be typed. Browsers try https for themselves, and the site adds the last slash."""
        return self.link.removeprefix("https://").rstrip("/")

    @property
    def pieces(self) -> list[str]:
        """The link, cut after each slash, where a line may break."""
        return re.findall(r"[^/]+/*", self.link)

    @property
    def qr_code(self) -> SafeString:
        """With segno's default border, which is the standard's quiet zone of four modules."""
        code = segno.make(self.link, micro=False)
        return SafeString(code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None))


def _is_this_machine(host: str) -> bool:
    return host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.")


def _is_on_a_network(host: str) -> bool:
    try:
        address = ipaddress.IPv4Address(host)
    except ValueError:
        return False
    return not (address.is_loopback or address.is_unspecified or address.is_link_local)

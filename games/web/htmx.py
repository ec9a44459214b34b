"""Tells htmx's requests from a browser's own."""

from django.http import HttpRequest


def wants_partial(request: HttpRequest) -> bool:
    """Going Back through htmx's history asks for the whole page again."""
    details = getattr(request, "htmx", None)
    return bool(details and not details.history_restore_request)
